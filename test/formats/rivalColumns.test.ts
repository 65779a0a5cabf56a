// Tables in which a time is spread over several columns, or a column that seems right has a better rival.

import { expect, test } from "vitest";
import { readContent } from "#test/support/readContent.ts";

const TEXTS = [
  "The Skelby ferry has run aground",
  "Power is out across Eastwick Vale",
  "Is the Tollan bridge still closed?",
];
const AUTHORS = ["wrenna_holt", "pia_rudd", "lio_farrant"];

/** Three rows of 14:05 UTC on 14, 15 and 16 March, in which DD stands for the day. */
function read(header: string, row: string, timeZone?: string) {
  const fill = (text: string, index: number) =>
    row
      .replaceAll("DD", `${14 + index}`)
      .replaceAll("WHO", AUTHORS[index])
      .replace("CUT", text.slice(0, 22))
      .replace("TEXT", text);
  return readContent([header, ...TEXTS.map(fill)].join("\n"), { timeZone });
}

// biome-ignore format: a table
test.each<[header: string, row: string, timeZone?: string]>([
  ["year,month,day,hour,minute,user,text", "2024,3,DD,14,5,WHO,TEXT", "UTC"],
  ["date,hour,minute,user,text", "2024-03-DD,14,05,WHO,TEXT", "UTC"],
  ["Date,Time,AM/PM,Sender,Message", "DD/03/2024,2:05,PM,WHO,TEXT", "UTC"],
  ["Date,Time,From,Message", "DD/03/2024,1405,WHO,TEXT", "UTC"],
  ["date,time,user,text", "3/DD/2024 12:00:00 AM,14:05:00,WHO,TEXT", "UTC"],
  ["date,time,timezone,username,tweet", "2024-03-DD,09:05:00,-0500,WHO,TEXT"],
  ["Posted,Time Zone,Author,Message", "2024-03-DD 15:05,Europe/Paris,WHO,TEXT"],
  ["created_at,time_zone,followers_count,user,text", "2024-03-DD 14:05,Europe/Paris,5,WHO,TEXT", "UTC"],
  ["created_at_jst,user,text", "2024-03-DD 23:05,WHO,TEXT"],
  ["Time (Europe/Berlin),user,text", "2024-03-DD 15:05,WHO,TEXT"],
  ["date,user,text", "2024-03-DD 21:05 WIB,WHO,TEXT"],
  ["date,user,text", "2024-03-DD 15:05:00 Europe/Paris,WHO,TEXT"],
  ["date,date_gmt,user,text", "2024-03-DD 16:05,2024-03-DD 14:05,WHO,TEXT"],
  ["created_at,author,content,posted_at", "2024-04-DDT10:00:00Z,WHO,TEXT,2024-03-DDT14:05:00Z"],
  ["timestamp,author,text,date", "2024-03-20T10:00:DDZ,WHO,TEXT,2024-03-DDT14:05:00Z"],
  ["download_date,stamp,handle,txt", "2024-03-20T10:00:00Z,2024-03-DDT14:05:00Z,WHO,TEXT"],
  ["day,stamp,user,text", "2024-03-DD,2024-03-DDT14:05:00Z,WHO,TEXT"],
  ["Date,Author,Content,Full Content", "2024-03-DDT14:05:00Z,WHO,CUT...,TEXT"],
  ["UserName,Timestamp,Text,Embedded_text", 'WHO,2024-03-DDT14:05:00Z,"A Name\n@WHO\n·\nMar DD",TEXT'],
  ["account,from_name,date,text", "our_desk,WHO,2024-03-DDT14:05:00Z,TEXT"],
  ["date,to_user,from_user,text", "2024-03-DDT14:05:00Z,desk_DD,WHO,TEXT"],
  ["StartDate,ResponseId,Your name,Q1", "2024-03-DDT14:05:00Z,R_DDabc,WHO,TEXT"],
])("reads %s", async (header, row, timeZone) => {
  const { messages } = await read(header, row, timeZone);
  expect(messages.map(({ createdAt, author, text, replyTo }) => [createdAt, author, text, replyTo])).toEqual(
    TEXTS.map((text, index) => [Date.UTC(2024, 2, 14 + index, 14, 5), AUTHORS[index], text, undefined]),
  );
});

// biome-ignore format: a table
test.each([
  ["created_at,user,created_at,text", "2011-01-DDT10:00:00Z,WHO,2024-03-DDT14:05:00Z,TEXT", '"created_at (3)" has other times'],
  ["date,posted,user,text", "2024-03-20T10:00:00Z,DDh,WHO,TEXT", "all have one time"],
  ["date,tweet_text,reply_text", "2024-03-DDT14:05:00Z,What a day it is,TEXT", '"reply_text" has more text'],
  ["date,timezone,text", "2024-03-DD 15:05,Europe/Paris,TEXT", "though its rows name Europe/Paris"],
  ["date,text", "2024-03-DD 10:05 ET,TEXT", '"ET" does not name one zone'],
])("tells what it cannot decide in %s", async (header, row, note) => {
  expect((await read(header, row, "UTC")).said).toContain(note);
});

test("a table with columns of ids and no rows is refused as such", async () => {
  await expect(readContent("id,date,time,author,text,parent_id\n")).rejects.toThrow("only the header");
});

test("reads a table of R's, whose header leaves out the rows' numbers", async () => {
  const rows = TEXTS.map(
    (text, index) => `"${index + 1}"\t"${AUTHORS[index]}"\t2024-03-14T14:05:00Z\t"${text}"`,
  );
  const { messages } = await readContent(['"user"\t"date"\t"text"', ...rows].join("\n"));
  expect(messages.map(({ author }) => author)).toEqual(AUTHORS);
});
