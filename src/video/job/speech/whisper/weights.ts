/** Float tensors from a safetensors file, one at a time, and their quantisation. */
import { readSync } from 'node:fs'

export interface Tensor {
  data: Float32Array
  shape: number[]
}

export type Weights = (name: string) => Tensor

/** The file is pinned by its hash, so its header is trusted. */
export function readWeights(descriptor: number): Weights {
  const read = (position: number, length: number) => {
    const bytes = Buffer.allocUnsafeSlow(length)
    readSync(descriptor, bytes, 0, length, position)
    return bytes
  }
  const headerLength = Number(read(0, 8).readBigUInt64LE())
  const header = JSON.parse(read(8, headerLength).toString()) as Partial<
    Record<string, { shape: number[]; data_offsets: [number, number] }>
  >
  return name => {
    const entry = header[name]
    if (!entry) throw new Error(`The model has no tensor ${name}.`)
    const [start, end] = entry.data_offsets
    return { data: new Float32Array(read(8 + headerLength + start, end - start).buffer), shape: entry.shape }
  }
}

export interface Quantized {
  values: Int8Array
  /** One for each row. */
  scales: Float32Array
}

/** Each row as integers from `-limit` to `limit`. With `byColumn`, they are laid out as the transpose. */
export function quantizeRows({ data, shape: [rows = 0, columns = 0] }: Tensor, limit: number, byColumn: boolean): Quantized {
  const values = new Int8Array(data.length)
  const scales = new Float32Array(rows)
  const [rowStep, columnStep] = byColumn ? [1, rows] : [columns, 1]
  for (let row = 0; row < rows; row++) {
    const weights = data.subarray(row * columns, (row + 1) * columns)
    let largest = Number.MIN_VALUE
    for (let column = 0; column < columns; column++) largest = Math.max(largest, Math.abs(weights[column] ?? 0))
    for (let column = 0; column < columns; column++) {
      values[row * rowStep + column * columnStep] = Math.floor(((weights[column] ?? 0) / largest) * limit + 0.5)
    }
    scales[row] = largest / limit
  }
  return { values, scales }
}
