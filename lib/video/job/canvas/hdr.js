// src/video/job/canvas/hdr.ts
var TO_LIGHT = { HLG: table(256, (signal) => hlgNits(signal) / 203), PQ: table(256, (signal) => pqNits(signal) / 203) };
var KNEE = 0.6;
var STEPS = 4096;
var TO_SIGNAL = table(STEPS, (light) => 255 * light ** (1 / 2.2));
function table(length, value) {
  return Float32Array.from({ length }, (_, index) => value(index / (length - 1)));
}
function hlgNits(signal) {
  const scene = signal <= 0.5 ? signal ** 2 / 3 : (Math.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
  return 1e3 * scene ** 1.2;
}
function pqNits(signal) {
  const power = signal ** (1 / 78.84375);
  return 1e4 * (Math.max(0, power - 0.8359375) / (18.8515625 - 18.6875 * power)) ** (1 / 0.1593017578125);
}
function toneMap(rgb, transfer) {
  const light = TO_LIGHT[transfer];
  for (let at = 0; at < rgb.length; at += 3) {
    const r = light[rgb[at] ?? 0] ?? 0;
    const g = light[rgb[at + 1] ?? 0] ?? 0;
    const b = light[rgb[at + 2] ?? 0] ?? 0;
    const red = 1.6605 * r - 0.5876 * g - 0.0728 * b;
    const green = -0.1246 * r + 1.1329 * g - 83e-4 * b;
    const blue = -0.0182 * r - 0.1006 * g + 1.1187 * b;
    const peak = Math.max(red, green, blue);
    const gain = (STEPS - 1) * (peak > KNEE ? (KNEE + (1 - KNEE) * (peak - KNEE) / (peak + 1 - 2 * KNEE)) / peak : 1);
    rgb[at] = TO_SIGNAL[Math.round(Math.max(0, red) * gain)] ?? 0;
    rgb[at + 1] = TO_SIGNAL[Math.round(Math.max(0, green) * gain)] ?? 0;
    rgb[at + 2] = TO_SIGNAL[Math.round(Math.max(0, blue) * gain)] ?? 0;
  }
}
export {
  toneMap
};
