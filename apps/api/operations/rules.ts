import { depthLimit } from "@graphile/depth-limit";
import type { ParseOptions, ValidationRule } from "graphql";
import { LIMITS } from "../limits.ts";

export const PARSE_OPTIONS: ParseOptions = { maxTokens: LIMITS.queryTokens };

export const DEPTH_RULE: ValidationRule = depthLimit({
  maxDepth: LIMITS.depth,
  maxListDepth: LIMITS.listDepth,
  maxSelfReferentialDepth: LIMITS.depth,
  // The standard introspection query unwraps nine levels of `ofType`.
  maxIntrospectionDepth: 16,
  maxDepthByFieldCoordinates: { "__Type.ofType": 10 },
  revealDetails: true,
});
