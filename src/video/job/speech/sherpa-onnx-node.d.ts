/** The part of sherpa-onnx-node that we use. The package has no types. */
declare module 'sherpa-onnx-node' {
  interface Stream {
    acceptWaveform(waveform: { samples: Float32Array; sampleRate: number }): void
  }

  interface Result {
    lang: string
    event: string
    tokens: string[]
    /** In seconds, one for each token. */
    timestamps: number[]
  }

  interface Recognizer {
    createStream(): Stream
    decodeAsync(stream: Stream): Promise<Result>
  }

  const sherpa: {
    OfflineRecognizer: { createAsync(config: object): Promise<Recognizer> }
  }
  export default sherpa
}
