let state: u32 = 1;

export function seed(bits: u32): void {
  state = bits;
}

/** From 0 up to 1, by the generator of `ml/random.ts`. */
export function uniform(): f32 {
  let bits = state;
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  state = bits;
  return f32(i32((bits * 0x2c1b3c6d) >>> 8)) * f32(1.0 / 16_777_216);
}
