/** Counts work in positions examined, which unlike time gives the same result on every run. */
export class WorkMeter {
  spent = 0;
  /** Whether any work was refused, so that the result may lack something. */
  hasRefused = false;
  private readonly budget: number;

  constructor(budget: number) {
    this.budget = budget;
  }

  /** Asks for leave to do a step, and charges for it. */
  allows(work: number): boolean {
    if (this.spent >= this.budget) this.hasRefused = true;
    else this.spent += work;
    return !this.hasRefused;
  }
}
