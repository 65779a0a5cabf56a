// The kernel's view of a `Chain`. `../sweep.ts` copies the arrays in and sets each of these by name.

export type Integers = StaticArray<i32>;
export type Floats = StaticArray<f32>;

export const NONE: i32 = -1;

export let unit: i32 = 0;
export let certain: f32 = 0;
export let topicCount: i32 = 0;
export let totalsAt: i32 = 0;
export let alpha: f32 = 0;
export let hashtagSwitch: f32 = 0;
export let placeSwitch: f32 = 0;
export let relativePlaces: bool = false;

export let counts: Integers = changetype<Integers>(0);
export let wordOffsets: Integers = changetype<Integers>(0);
/** These four start at the first token of the sweep. */
export let wordOf: Integers = changetype<Integers>(0);
export let topicOf: Integers = changetype<Integers>(0);
export let hashtagOf: Integers = changetype<Integers>(0);
export let placeOf: Integers = changetype<Integers>(0);

/** Each holds the addresses of a `Choices`' offsets, targets, keep and aliases. */
export let hashtags: StaticArray<Integers> = changetype<StaticArray<Integers>>(0);
export let places: StaticArray<Integers> = changetype<StaticArray<Integers>>(0);
export let subgraphs: StaticArray<Integers> = changetype<StaticArray<Integers>>(0);

// The parts of Eq. 3 that change in only two topics from one token to the next, so are not worked out anew.
// Each has a cell for every topic, and then zeros up to a multiple of four.

/** One over a topic's count of words, and over its count of places. */
export let perWord: Floats = changetype<Floats>(0);
export let perPlace: Floats = changetype<Floats>(0);
/** The message's own counts. */
export let own: Floats = changetype<Floats>(0);
/** The product of those that apply to the message. */
export let base: Floats = changetype<Floats>(0);
/** That times the token's counts. */
export let weights: Floats = changetype<Floats>(0);
