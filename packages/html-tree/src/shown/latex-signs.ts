const pairs = (list: string): [string, string][] =>
  list.split(/\s+/).map((pair) => [pair[0], `\\${pair.slice(1)}`]);

const COMMANDS = new Map([
  ...pairs(`αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa
    λlambda μmu µmu νnu ξxi πpi ϖvarpi ρrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi
    ωomega ΓGamma ΔDelta ∆Delta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ∑sum ∏prod
    ∐coprod ∫int ∬iint ∭iiint ∮oint ⋃bigcup ⋂bigcap ⋁bigvee ⋀bigwedge ±pm ∓mp ×times ÷div ·cdot
    ⋅cdot ∙cdot ∘circ ∗ast *ast ≤le ≥ge ≠ne ≈approx ≡equiv ∼sim ~sim ≃simeq ≅cong ∝propto ≪ll ≫gg
    ∞infty ∂partial ∇nabla ∈in ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq ∪cup ∩cap ∅emptyset
    ∖setminus ∀forall ∃exists ¬neg ∧wedge ∨vee ⊕oplus ⊗otimes ⊥perp ∥parallel ∣mid ∠angle →to
    ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ↦mapsto …ldots ⋯cdots ⋮vdots
    ⋱ddots ⟨langle ⟩rangle 〈langle 〉rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ‖| ℏhbar ℓell ℵaleph
    ℝmathbb{R} ℕmathbb{N} ℤmathbb{Z} ℚmathbb{Q} ℂmathbb{C} \\backslash ^wedge {{ }} %% ## && __ $$`),
  ['−', '-'],
  ['′', "'"],
  ['″', "''"],
]);

/** The marks that stand over or under a base, in their spacing and their combining forms. */
export const ACCENTS: ReadonlyMap<string, string> = new Map(
  pairs(`^hat ˆhat \u0302hat ~tilde ˜tilde \u0303tilde ¯overline ‾overline \u0304overline
    \u0305overline →vec \u20d7vec ˙dot \u0307dot ¨ddot \u0308ddot ˇcheck \u030ccheck ˘breve
    \u0306breve ´acute \u0301acute \u0300grave ⏞overbrace ⏟underbrace _underline \u0332underline`),
);

const FUNCTION =
  /^(?:(?:arc)?(?:sin|cos|tan)|sinh|cosh|tanh|coth?|sec|csc|exp|ln|lg|log|lim|max|min|sup|inf|det|dim|gcd|arg|deg|ker)$/;
const INVISIBLE = /[\u2061-\u2064\u200b\s]/gu;
/** Office sets every variable in these, where LaTeX uses plain letters. */
const ITALIC_LETTERS = /[\u{1d434}-\u{1d467}\u{1d6e2}-\u{1d71b}ℎⅆⅇⅈ]/gu;

/** LaTeX for the letters, digits and signs of a formula. */
export function latexOfSigns(text: string): string {
  const signs = text.replace(INVISIBLE, '').replace(ITALIC_LETTERS, (it) => it.normalize('NFKC'));
  if (FUNCTION.test(signs)) return `\\${signs}`;
  return joinLatex(Array.from(signs, (sign) => COMMANDS.get(sign) ?? sign));
}

/** LaTeX for words inside a formula. */
export function latexOfWords(text: string): string {
  if (text.trim() === '') return text && '\\ ';
  const words = text
    .replace(/\s+/g, ' ')
    .replace(/[{}%#&_$]|([\\^~])/g, (sign, isCommand) =>
      isCommand ? `}${COMMANDS.get(sign)}\\text{` : `\\${sign}`,
    );
  return `\\text{${words}}`;
}

/** Keeps a command from running into a letter that follows it. */
export function joinLatex(pieces: readonly string[]): string {
  const shown = pieces.filter(Boolean);
  const endsInCommand = (piece = ''): boolean => /\\[a-z]+$/i.test(piece.slice(-20));
  return shown
    .map((piece, at) =>
      /^[\p{L}\d]/u.test(piece) && endsInCommand(shown[at - 1]) ? ` ${piece}` : piece,
    )
    .join('');
}
