import type { Tone } from "./sound";

const MASTER_VOLUME = 0.35;
const ATTACK_SECONDS = 0.006;
/** An exponential fade cannot reach zero. */
const SILENCE = 0.001;
const MOST_VOICES = 32;

/** Turns tones into Web Audio nodes. Make it during a user gesture. */
export class Synth {
  private readonly context = new AudioContext();
  private readonly master = new GainNode(this.context, { gain: MASTER_VOLUME });
  private readonly noise = whiteNoise(this.context);
  private readonly voices = new Set<AudioScheduledSourceNode>();

  constructor() {
    this.master.connect(new DynamicsCompressorNode(this.context)).connect(this.context.destination);
  }

  /** Call during a user gesture: phones suspend audio whenever the page is put aside. */
  wake(): void {
    // A device without audio output refuses, and the page then simply stays silent.
    if (this.context.state !== "running") this.context.resume().catch(() => {});
  }

  /** Drops the tone when audio is suspended or too many are sounding. */
  start(tone: Tone, delayMs: number): void {
    if (this.context.state !== "running" || this.voices.size >= MOST_VOICES) return;
    const begin = this.context.currentTime + (delayMs + (tone.at ?? 0)) / 1000;
    const end = begin + ATTACK_SECONDS + tone.ms / 1000;

    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, begin);
    envelope.gain.linearRampToValueAtTime(tone.volume ?? 0.5, begin + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    envelope.connect(this.master);

    const { source, pitch } = this.voiceFor(tone, envelope);
    pitch.setValueAtTime(tone.from, begin);
    pitch.exponentialRampToValueAtTime(Math.max(tone.to ?? tone.from, 1), end);
    source.onended = () => {
      this.voices.delete(source);
      envelope.disconnect();
    };
    this.voices.add(source);
    source.start(begin);
    source.stop(end);
  }

  /** Stops every tone, including those that have yet to begin. */
  silence(): void {
    for (const voice of this.voices) voice.stop();
  }

  private voiceFor({ wave }: Tone, output: AudioNode) {
    if (wave !== "noise") {
      const source = new OscillatorNode(this.context, { type: wave });
      source.connect(output);
      return { source, pitch: source.frequency };
    }
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(this.context, { type: "lowpass" });
    source.connect(filter).connect(output);
    return { source, pitch: filter.frequency };
  }
}

function whiteNoise({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  const samples = Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}
