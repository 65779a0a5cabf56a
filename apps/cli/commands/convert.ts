import { convertFiles } from "#pipeline/files/convertFiles.ts";
import { formatReport } from "#pipeline/files/formatReport.ts";
import { tell } from "../tell.ts";

export async function convert(files: string[]): Promise<void> {
  tell(formatReport(await convertFiles(files, process.stdout)));
}
