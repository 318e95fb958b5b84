// One voice, like a board's buzzer, with its edges rounded off.

const MELLOW_HERTZ = 2800;
const FADE_SECONDS = 0.004; // A sudden start or stop would click.

class Speaker {
  #audio;
  #voice;
  #volume;
  #tone = [0, 0];

  // A browser allows sound only from within a touch or a press.
  start() {
    if (!globalThis.AudioContext) return;
    if (!this.#audio) {
      // As media, it is heard on an iPhone whose ringer is off.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      const audio = (this.#audio = new AudioContext());
      this.#voice = new OscillatorNode(audio, { type: "square" });
      this.#volume = new GainNode(audio, { gain: 0 });
      const filter = new BiquadFilterNode(audio, { frequency: MELLOW_HERTZ });
      this.#voice.connect(filter).connect(this.#volume).connect(audio.destination);
      this.#voice.start();
      this.sound(...this.#tone);
    }
    this.resume();
  }

  resume() {
    this.#audio?.resume();
  }

  suspend() {
    this.#audio?.suspend();
  }

  // Loudness goes up to 1.
  sound(hertz, loudness) {
    this.#tone = [hertz, loudness];
    if (!this.#audio) return;
    const now = this.#audio.currentTime;
    if (hertz) this.#voice.frequency.setValueAtTime(hertz, now);
    this.#volume.gain.setTargetAtTime(hertz ? Math.sqrt(loudness) / 4 : 0, now, FADE_SECONDS);
  }
}
