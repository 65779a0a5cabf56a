import { expect, test } from "vitest";
import { testGraph } from "#test/support/testGraph.ts";
import { FEATURE_KINDS, listForms, listKeys, packFeatures, unpackFeatures } from "./features.ts";

const graph = await testGraph();
const features = {
  words: [
    { key: "flood", form: "Floods" },
    { key: "paris", form: "Paris" },
    { key: "i̇zmir", form: "İzmir" },
    { key: "", form: "ـ" },
  ],
  hashtags: [],
  entities: [{ key: "οδος", form: "ΟΔΟΣ" }],
  mentions: [],
  links: [{ key: "t.co/Ab", form: "http://t.co/Ab" }],
};

test("packed features read the same in JavaScript and in Cypher", async () => {
  const packed = packFeatures(features);
  expect(unpackFeatures(packed)).toEqual(features);
  for (const kind of FEATURE_KINDS) {
    const rows = await graph.read(
      `WITH {features: $packed} AS m RETURN ${listKeys("m", kind)} AS keys, ${listForms("m", kind)} AS forms`,
      { packed },
    );
    const [keys, forms] = [features[kind].map(({ key }) => key), features[kind].map(({ form }) => form)];
    expect(rows).toEqual([{ keys, forms }]);
  }
});

test("a separator in a given hashtag does not move the features after it", () => {
  const damaged = "a\u001d\u001e\u001fb";
  const unpacked = unpackFeatures(packFeatures({ ...features, hashtags: [{ key: damaged, form: damaged }] }));
  const mended = "a\ufffd\ufffd\ufffdb";
  expect(unpacked).toEqual({ ...features, hashtags: [{ key: mended, form: mended }] });
});
