const ATTEMPTS = 20;

/**
 * Neo4j isolates no read from a commit, so a message that matched can be deleted before its properties are read.
 * Asked again, the statement no longer finds it.
 */
export async function readUntilWhole<Answer>(
  read: () => Promise<Answer>,
  isWhole: (answer: Answer) => boolean,
): Promise<Answer> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const answer = await read();
    if (isWhole(answer)) return answer;
  }
  throw new Error("The messages changed each time that they were read.");
}
