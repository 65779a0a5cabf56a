import { compileKernel } from "./compileKernel.ts";
import { generateTypes } from "./generateTypes.ts";

export interface GeneratedFile {
  url: URL;
  text: string;
}

/** All that is committed though it follows from other files, so that an install needs no compiler. */
export async function generateFiles(): Promise<GeneratedFile[]> {
  return [...(await generateTypes()), await compileKernel()];
}
