/** The part of sherpa-onnx-node that we use. The package has no types. */
declare module 'sherpa-onnx-node' {
  export interface Stream {
    acceptWaveform(waveform: { samples: Float32Array; sampleRate: number }): void
    setOption(key: string, value: string): void
  }

  export interface Result {
    lang: string
    event: string
    tokens: string[]
    /** In seconds, one for each token. */
    timestamps: number[]
    durations: number[]
  }

  export interface Recognizer {
    createStream(): Stream
    decodeAsync(stream: Stream): Promise<Result>
  }

  interface LanguageIdentifier {
    createStream(): Stream
    compute(stream: Stream): string
  }

  const sherpa: {
    OfflineRecognizer: { createAsync(config: object): Promise<Recognizer> }
    SpokenLanguageIdentification: new (config: object) => LanguageIdentifier
  }
  export default sherpa
}
