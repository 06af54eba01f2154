// Sounds whose features are known.
export interface TestSignal {
  samples: Float32Array;
  sampleRate: number;
}

interface Shape {
  seconds?: number;
  sampleRate?: number;
  amplitude?: number;
}

function signal(
  at: (time: number) => number,
  { seconds = 1, sampleRate = 22_050, amplitude = 0.5 }: Shape,
): TestSignal {
  const length = Math.round(seconds * sampleRate);
  return {
    samples: Float32Array.from({ length }, (_, i) => amplitude * at(i / sampleRate)),
    sampleRate,
  };
}

export function tone(hertz: number, shape: Shape = {}): TestSignal {
  return signal((time) => Math.sin(2 * Math.PI * hertz * time), shape);
}

/** White and uniform, from the generator of Park and Miller. */
export function noise(seed: number, shape: Shape = {}): TestSignal {
  let state = seed;
  return signal(() => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2 ** 30 - 1;
  }, shape);
}

export function clicks(perMinute: number, shape: Shape = {}): TestSignal {
  return signal(
    (time) => {
      const since = time % (60 / perMinute);
      return Math.exp(-500 * since) * Math.sin(2 * Math.PI * 1500 * since);
    },
    { seconds: 8, ...shape },
  );
}

/** A 16-bit mono WAV file. */
export function wavOf({ samples, sampleRate }: TestSignal): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF    WAVEfmt \x10\0\0\0\x01\0\x01\0        \x02\0\x10\0data', 'latin1');
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(sampleRate, 24);
  file.writeUInt32LE(2 * sampleRate, 28);
  file.writeUInt32LE(2 * samples.length, 40);
  for (const [i, sample] of samples.entries())
    file.writeInt16LE(Math.round(32_767 * sample), 44 + 2 * i);
  return file;
}
