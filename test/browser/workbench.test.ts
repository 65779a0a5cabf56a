import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { detected, SAMPLE } from "#test/api/detected.ts";
import { ADMIN_TOKEN } from "#test/api/testApi.ts";
import { TRAVELLING } from "#test/api/travelling.ts";
import { hour, lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { eventually, expectAccessible, heading, panel, settled, testBrowser } from "./testBrowser.ts";

const { graph, origin, ask, browser, signedIn, open: openAny } = await testBrowser();
const workspace = await detected(graph, SAMPLE, { sample: true });
const open = (path, parameters = {}, options = {}) => openAny(path, { workspace, ...parameters }, options);

const eventsAt = async (asOf = null) =>
  (
    await ask(
      `query ($workspace: String!, $asOf: DateTime) { events(workspace: $workspace, asOf: $asOf) { nodes {
        id title status messageCount startedAt lastMessageAt languages { language }
      } } }`,
      { workspace, asOf },
    )
  ).events.nodes;
const events = await eventsAt();
const titlesOf = (list) => list.map(({ title }) => title);
const [flood, earthquake, strike, prize] = await Promise.all(
  ["valmerane-flood", "zamran-earthquake", "kervadou-ferry-strike", "sarnawi-prize"].map(async (label) => {
    const { id } = SAMPLE.find((message) => message.label === label);
    const { message } = await ask(`{ message(workspace: "${workspace}", id: "${id}") { event { id } } }`);
    return events.find((event) => event.id === message.event.id);
  }),
);

const titles = (page) => panel(page, "Events").locator("h3").allTextContents();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const figure = (page, name) => page.locator(`.figures dt:text-is("${name}") + dd`).textContent();
const parameter = (page, name) => new URL(page.url()).searchParams.get(name);

async function search(page, words) {
  await page.locator("main").focus();
  await page.keyboard.press("/");
  await page.keyboard.type(words);
  await page.keyboard.press("Enter");
  await eventually(() => heading(page)).toContain(words);
  await settled(page);
}

describe("signing in", () => {
  test("leaves a cookie that no script can read", async () => {
    expect(new Set((await signedIn.cookies()).map(({ httpOnly }) => httpOnly))).toEqual(new Set([true]));
  });

  test("a second browser is told that the link is spent, and signs in with a token", async () => {
    const page = await open("/", {}, { context: await browser.newContext(), expected: /401/ });
    const link = await createSignInLink(graph, origin);
    await (await browser.newContext()).request.get(link);
    await page.goto(link);
    await page.getByText("That link has been used").waitFor();
    await page.getByLabel("Token").fill("wrong");
    await page.keyboard.press("Enter");
    await page.getByText("That token is not valid.").waitFor();
    await page.getByLabel("Token").fill(` ${ADMIN_TOKEN} `);
    await page.keyboard.press("Enter");
    await eventually(() => heading(page)).toBe("Overview");
  });

  test("a viewer can read and export, and is offered no change", async () => {
    const context = await browser.newContext();
    await context.request.get(await createSignInLink(graph, origin, "viewer"));
    const changes = /^(Correct|Choose files|Add |New |Manage |Try |Use |Train|Schedule|Draw|Check)/;
    for (const [path, parameters, shown] of [
      ["/event/", { id: flood.id }, "Export"],
      ["/data/", {}, "Ask an admin to follow"],
      ["/watchlists/", {}, "Ask an analyst to watch"],
      ["/models/", {}, "See events"],
      ["/models/", { view: "clkd" }, "Ask an analyst to draw it"],
    ] as const) {
      const page = await open(path, parameters, { context });
      await page.getByText(shown).first().waitFor();
      await settled(page);
      await eventually(() => page.getByRole("button", { name: changes }).allTextContents()).toEqual([]);
    }
  });

  test("a page on another port of this machine cannot use the cookie", async () => {
    const neighbour = createServer((_request, response) => response.end("Another app"));
    await once(neighbour.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => neighbour.close().closeAllConnections());
    const page = await open("/", {}, { expected: /403|^http:/ });
    await page.goto(`http://127.0.0.1:${neighbour.address().port}/`);
    const address = `${origin}/graphql?query={__typename}`;
    const [response] = await Promise.all([
      page.waitForResponse(/graphql/),
      page.evaluate((to) => location.assign(to), address),
    ]);
    expect(response.status()).toBe(403);
  });
});

describe("the overview", () => {
  test("ranks the events, says that the sample is fictional, and sorts and filters them", async () => {
    const page = await open("/");
    await eventually(() => titles(page)).toEqual(titlesOf(events));
    await page.getByText("Fictional sample.").waitFor();
    await page.getByText(`${SAMPLE.length} messages`).waitFor();
    expect(await page.getByRole("img", { name: /^Peak of/ }).count()).toBe(events.length);
    expect(await page.getByText("Coordinated", { exact: true }).count()).toBe(1);
    await expectAccessible(page);

    await page.getByLabel("Sort by").selectOption("Oldest");
    const oldest = events.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt));
    await eventually(() => titles(page)).toEqual(titlesOf(oldest));
    await button(page, "Language").click();
    await page.getByLabel("Arabic").click();
    await button(page, "Status").click();
    await page.getByLabel("Fading").click();
    const fading = oldest.filter(
      ({ status, languages }) => status === "FADING" && languages.some(({ language }) => language === "ar"),
    );
    expect(fading.length).toBeGreaterThan(0);
    await eventually(() => titles(page)).toEqual(titlesOf(fading));
    await page.reload();
    await eventually(() => titles(page)).toEqual(titlesOf(fading));
    await button(page, "Clear all").click();
    await eventually(() => titles(page)).toHaveLength(events.length);
  });

  test("keeps the events of a period that is brushed on the stream", async () => {
    const page = await open("/");
    await settled(page);
    const { x, y, width } = await page.getByRole("img", { name: /^Stream graph/ }).boundingBox();
    await page.mouse.move(x + 0.75 * width, y + 40);
    await page.mouse.down();
    await page.mouse.move(x + 0.9 * width, y + 40);
    await page.mouse.up();
    await button(page, "All time").waitFor();
    const [from, until] = ["from", "until"].map((name) => new Date(parameter(page, name)).toISOString());
    // Three quarters and nine tenths of the sample's 65 hours, rounded outwards to the chart's half hours.
    expect([from, until]).toEqual(["2025-03-12T05:30:00.000Z", "2025-03-12T15:30:00.000Z"]);
    const inPeriod = events.filter(
      ({ startedAt, lastMessageAt }) => lastMessageAt >= from && startedAt < until,
    );
    await eventually(() => titles(page)).toEqual(titlesOf(inPeriod));
  });

  test("finds a French and an Arabic event by English words, and messages that are in no event", async () => {
    const page = await open("/");
    await settled(page);
    await search(page, "sailors on strike");
    expect((await titles(page))[0]).toBe(strike.title);
    await search(page, "literary prize");
    expect((await titles(page))[0]).toBe(prize.title);
    await panel(page, "Messages").getByText("for “prize”").first().waitFor();
    await page.getByLabel("By meaning too").click();
    await panel(page, "Events").getByText("No event matches").waitFor();
    await search(page, "prize OR");
    await page.getByText("OR needs a word on each side").waitFor();

    const { messages } = await ask(
      `{ messages(workspace: "${workspace}", first: 100) { nodes { text language event { id } } } }`,
    );
    const chatter = messages.nodes.find(({ event, language }) => !event && language === "en");
    await search(page, chatter.text.split(" ").slice(0, 4).join(" "));
    await page.getByLabel("Only those in no event").click();
    await panel(page, "Messages")
      .getByRole("listitem")
      .filter({ hasText: chatter.text })
      .getByText("In no event")
      .waitFor();
    await expectAccessible(page);
  });

  test("updates its counts in place, and holds back what would move the list", async () => {
    const live = await new ScriptedWorkspace(graph).feed(
      Array.from({ length: 27 }, (_, group) =>
        lines(`story${group}-`, group ? 5 : 6, 0, `Story ${group}`, { group }),
      ).flat(),
    );
    const page = await open("/", { workspace: live.name });
    await button(page, "More events").click();
    await eventually(() => titles(page)).toHaveLength(27);
    const before = await titles(page);
    const lastRow = panel(page, "Events").getByRole("row").last();
    const place = await lastRow.boundingBox();

    await live.feed([
      ...lines("more", 3, 1, "Story 0", { group: 0 }),
      ...lines("fire", 40, 1, "Fire at the refinery", { group: 99 }),
    ]);
    await button(page, "Show 1 new event").waitFor();
    expect(await panel(page, "Events").locator("[data-unit=messages]").first().textContent()).toBe("9");
    expect((await titles(page)).slice(1)).toEqual(before.slice(1));
    expect(await lastRow.boundingBox()).toEqual(place);
    await button(page, "Show 1 new event").click();
    await eventually(async () => (await titles(page))[0]).toMatch(/refinery/);
  });

  test("says what to do when nothing matches, nothing is stored, or the server cannot be reached", async () => {
    const page = await open("/", { language: "ja" }, { expected: /ERR_FAILED/ });
    await button(page, "Show all events").click();
    await eventually(() => titles(page)).toHaveLength(events.length);

    await page.route("**/graphql", (route) => route.abort());
    await page.reload();
    await page.getByText("Groundswell cannot be reached").first().waitFor();
    await page.unroute("**/graphql");
    await page.getByRole("button", { name: "Try again" }).first().click();
    await eventually(() => titles(page)).toHaveLength(events.length);

    const empty = freshWorkspace();
    await ensureWorkspace(graph, empty);
    await (await open("/", { workspace: empty })).getByRole("link", { name: "Add messages" }).waitFor();
  });
});

test("an analyst finds a crisis reported in several languages, by keyboard, and sees which came first", async () => {
  const page = await open("/");
  await settled(page);
  await search(page, "earthquake");
  await page.locator("main").focus();
  await page.keyboard.press("j");
  await page.keyboard.press("Enter");
  await eventually(() => heading(page)).toBe(earthquake.title);

  const reports = panel(page, "First in each language").getByRole("listitem");
  expect(await reports.getByRole("heading").allTextContents()).toEqual(["Arabic", "English", "French"]);
  expect(await reports.locator(".badge:not(.post *)").allTextContents()).toEqual([
    "First",
    "37 min later",
    "1 h 17 min later",
  ]);
  const first = reports.first().locator(".text");
  expect(await first.textContent()).toBe(SAMPLE.find(({ label }) => label === "zamran-earthquake").text);
  expect(await first.evaluate((text) => [text.lang, getComputedStyle(text).direction])).toEqual([
    "ar",
    "rtl",
  ]);
});

describe("an event's page", () => {
  test("leads with its reported figures, whose points open their messages by keyboard", async () => {
    const texts = [
      "2 dead",
      "12 dead",
      "12 killed",
      "3 dead, 40 injured",
      "3 killed",
      "Three people died",
      "3 deaths",
    ];
    const script = lines("m", texts.length, 0, "", { group: 1 }).map((line, index) => ({
      ...line,
      text: `${texts[index]} at the Zamran mill`,
      createdAt: line.createdAt + index * 600_000,
    }));
    const quiet = lines("quiet", 6, 2, "The ferry strike goes on", { group: 2 });
    const scripted = await new ScriptedWorkspace(graph).feed([...script, ...quiet]);
    const page = await open("/event/", { workspace: scripted.name, id: await scripted.idAround("m0") });
    const figures = panel(page, "Reported figures");
    const cited = () => figures.locator(".post .text").textContent();
    await figures.getByRole("button", { name: /^Dead\s*3\s*4 sources\s*Others differ/ }).waitFor();
    expect(await cited()).toBe("3 dead, 40 injured at the Zamran mill");
    await figures.getByRole("button", { name: /^3 dead, 4 sources/ }).press("ArrowLeft");
    await eventually(cited).toBe("12 dead at the Zamran mill");
    await page.keyboard.press("ArrowLeft");
    await eventually(cited).toBe("2 dead at the Zamran mill");
    await figures.getByRole("button", { name: "12 dead 2 sources" }).click();
    await eventually(cited).toBe("12 dead at the Zamran mill");
    await expectAccessible(page);
    await figures.getByRole("button", { name: /^Injured\s*Uncorroborated/ }).click();
    await eventually(cited).toBe("3 dead, 40 injured at the Zamran mill");

    const other = await open("/event/", { workspace: scripted.name, id: await scripted.idAround("quiet0") });
    await settled(other);
    expect(await panel(other, "Reported figures").count()).toBe(0);
  });

  test("unfolds its messages, says why each is there, and links to each", async () => {
    const page = await open("/event/", { id: flood.id });
    await page.getByRole("img", { name: /^Messages by language/ }).waitFor();
    await expectAccessible(page);
    const messages = panel(page, "Messages");
    await messages.getByText(`25 of ${await figure(page, "Distinct texts")} messages`).waitFor();
    await page.getByLabel("Fold reposts and copies").click();
    await messages.getByText(`25 of ${flood.messageCount} messages`).waitFor();

    const repost = SAMPLE.find(({ label, repostOf }) => label === "valmerane-flood" && repostOf);
    const row = messages.locator(
      `li:has(> article > header time[datetime="${new Date(repost.createdAt).toISOString()}"])`,
    );
    await button(row, "Why is this here?").click();
    await row.getByText("It reposts a message of the event.").waitFor();
    await row.locator("time").first().click();
    await panel(page, "Its event").getByRole("link", { name: flood.title }).waitFor();
    expect(parameter(page, "id")).toBe(repost.id);
    await expectAccessible(page);
  });

  test("shows times in the zone that is chosen, and a stage's messages on request", async () => {
    const page = await open("/event/", { id: flood.id, tz: "Asia/Tokyo" });
    expect(await figure(page, "Started")).toBe("10 Mar 2025, 14:12");
    await button(page, "Time zone: Asia/Tokyo").click();
    await page.getByLabel("Find a time zone").fill("Mumbai");
    await button(page, "Asia/Kolkata Mumbai").click();
    await eventually(() => figure(page, "Started")).toBe("10 Mar 2025, 10:42");
    await page.goto(`${origin}/event/?workspace=${workspace}&id=${flood.id}`);
    await eventually(() => parameter(page, "tz")).toBe("Asia/Kolkata");
    await button(page, "Time zone: Asia/Kolkata").click();
    await button(page, /^UTC/).click();
    await eventually(() => figure(page, "Started")).toBe("10 Mar 2025, 05:12");

    await button(panel(page, "Stages"), "10 Mar, 05:00").click();
    const hours = async () =>
      new Set(
        (await panel(page, "Messages").locator("time").allTextContents()).map((time) => time.slice(0, -3)),
      );
    await eventually(hours).toEqual(new Set(["10 Mar 2025, 05"]));
  });

  test("maps the places that it names apart from those that it is posted from, with its reposts", async () => {
    const travelling = await detected(graph, TRAVELLING);
    const { message } = await ask(`{ message(workspace: "${travelling}", id: "origin") { event { id } } }`);
    const page = await open("/event/", { workspace: travelling, id: message.event.id, map: "all" });
    const rows = (name) =>
      panel(page, "Places").getByRole("list", { name }).getByRole("listitem").allTextContents();
    await eventually(() => rows("Named in messages")).toEqual(["Lisbon15", "Spain6"]);
    expect(await rows("Posted from")).toEqual(["Oslo3", "Paris1", "Texas1"]);
    expect(await rows("Repost flows")).toEqual(["Paris → Oslo3", "Paris → Texas1"]);
    await page.locator(".map-land[d]").waitFor();
    expect([await page.locator(".map-named").count(), await page.locator(".map-origin").count()]).toEqual([
      2, 3,
    ]);
    expect(await page.locator(".map-flows title").first().textContent()).toMatch(
      /^3 reposts in Oslo.* from Paris, Texas/,
    );

    const places = panel(page, "Places");
    const scale = () => places.locator(".map-scale").textContent();
    await places.getByRole("button", { name: "The scene" }).click();
    await eventually(() => places.locator(".map-town").count()).toBeGreaterThan(5);
    await places.getByText("1 place out of view").waitFor();
    expect(await scale()).toBe("5 km");
    await places.getByRole("application").press("-");
    await eventually(scale).toBe("10 km");
    await places.getByRole("button", { name: "Earlier" }).click();
    await eventually(() => rows("Named in messages")).toEqual(["Lisbon3", "Spain3"]);
    await places.locator(".map-named").click();
    await panel(page, "Lisbon, Portugal").getByRole("button", { name: "Read all its messages" }).click();
    await panel(page, "Messages").getByRole("button", { name: "Naming Lisbon" }).waitFor();
  });

  test("says when there is no such event", async () => {
    expect(await heading(await open("/event/", { id: "unknown" }))).toBe("There is no such event");
  });
});

describe("a timeline", () => {
  const story = (subgroup, count, hours, text, cues = {}) =>
    lines(`${subgroup}at${hours}-`, count, hours, text, { group: 1, subgroup, ...cues });
  const night = [
    ...story(1, 14, 22.1, "Explosion heard at the Zamran mill"),
    ...story(2, 6, 22.5, "Police say 3 dead at the Zamran mill"),
    ...story(3, 5, 22.75, "Our thoughts and prayers are with the victims in Zamran"),
    ...story(4, 4, 24.25, "الشرطة تغلق جسر زمران بعد الانفجار", { lang: "ar" }),
    ...lines("ferry", 5, 24.3, "The ferry strike goes on", { group: 2 }),
  ];
  const timeline = (page) => panel(page, "Timeline");
  const times = (page) => timeline(page).locator(".story-time").allTextContents();
  const row = (page, words) => timeline(page).locator(".story").filter({ hasText: words });

  test("leads the overview of one crisis, tells it in order, and opens a story to its messages and its page", async () => {
    const { name } = await new ScriptedWorkspace(graph).feed(night);
    const page = await open("/", { workspace: name });
    await eventually(() => times(page)).toEqual(["22:06", "22:30", "00:15"]);
    expect(await timeline(page).getByRole("heading", { level: 3 }).allTextContents()).toEqual([
      "Friday 1 March 2024 UTC",
      "Saturday 2 March 2024 UTC",
    ]);
    await timeline(page).getByRole("link", { name: "3 dead", exact: true }).waitFor();
    await eventually(() => timeline(page).locator("svg .story-mark").count()).toBe(3);
    expect(await titles(page)).toHaveLength(2);
    expect(await row(page, "زمران").locator("h4").getAttribute("dir")).toBe("rtl");
    await row(page, "Explosion").getByText("First report by 1at22.1-_author0").waitFor();

    await timeline(page).getByText("Prayers and greetings 1 story, 5 messages").click();
    await button(row(page, "Explosion"), "14 messages").click();
    await eventually(() => row(page, "Explosion").getByRole("article").count()).toBe(8);
    await row(page, "prayers").waitFor();
    await expectAccessible(page);

    await page.goto(`${origin}/?workspace=${name}&tz=Asia/Kolkata&timeline=newest`);
    await eventually(() => times(page)).toEqual(["05:45", "04:00", "03:36"]);
    await button(page, "03:00–04:00").click();
    await eventually(() => times(page)).toEqual(["03:36"]);
    await page.locator("main").focus();
    await page.keyboard.press("j");
    await page.keyboard.press("Enter");
    await eventually(() => heading(page)).toMatch(/^Explosion/);
    await panel(page, "First report").getByText("Explosion heard at the Zamran mill 100").waitFor();
    await panel(page, "Spread").getByRole("img", { name: "Messages by language" }).waitFor();
    expect(await figure(page, "First reported")).toBe("2 Mar 2024, 03:36");
    expect(await timeline(page).count()).toBe(0);
    await expectAccessible(page);
  });

  test("shows a denial beside the story and the figure that it denies", async () => {
    const denied = await new ScriptedWorkspace(graph).feed([
      ...night,
      ...story(5, 3, 25, "Mayor: reports of 3 dead at the Zamran mill are false"),
    ]);
    const page = await open("/event/", { workspace: denied.name, id: await denied.idAround("1at22.1-0") });
    const doubts = row(page, "Police say 3 dead").locator(".doubts");
    await doubts.getByText("3 denials").click();
    await doubts
      .getByRole("article")
      .filter({ hasText: /2 more like it.*are false/ })
      .waitFor();
    const figures = panel(page, "Reported figures");
    await figures.getByRole("button", { name: /Dead.*Denied by others/ }).waitFor();
    await figures.getByText("3 sources denied 3 dead").click();
    await figures.getByText("6 sources had reported it").waitFor();
    await expectAccessible(page);
    await doubts.getByRole("link", { name: "Open its story" }).click();
    await eventually(() => heading(page)).toContain("are false");
  });

  test("marks what is new or has grown since the last look, and moves nothing until it is asked", async () => {
    const live = await new ScriptedWorkspace(graph).feed(night);
    const address = { workspace: live.name, id: await live.idAround("1at22.1-0") };
    const page = await open("/event/", address);
    await page.getByText("No new key development since you opened this").waitFor();
    await settled(page);
    const place = await row(page, "زمران").boundingBox();

    await live.feed([
      ...story(5, 3, 22.25, "Firefighters enter the Zamran mill"),
      ...story(2, 12, 24.5, "Police say 3 dead at the Zamran mill"),
    ]);
    await page.getByText("1 new and 1 grown since").waitFor();
    expect(await row(page, "زمران").boundingBox()).toEqual(place);
    // A tab that is opened now has not seen the story that waits here.
    const other = await open("/event/", { ...address, new: "only" });
    await eventually(() => times(other)).toEqual(["22:15", "22:30"]);

    await button(page, "Show 1 new story").click();
    await row(page, "Firefighters").getByText("New", { exact: true }).waitFor();
    await page.reload();
    await row(page, "3 dead").getByText("Grown").waitFor();
    await button(page, "Mark as seen").click();
    await page.getByText("No new key development since your last look (2 Mar, 00:30)").waitFor();

    await page.goto(`${page.url()}&asOf=${new Date(hour(22.6)).toISOString()}`);
    await eventually(() => times(page)).toEqual(["22:06", "22:30"]);
    await button(row(page, "3 dead"), "6 messages").waitFor();
  });
});

describe("the evolution explorer", () => {
  const lanes = (page) => page.locator(".lanes li:not(.tributary)");

  test("replays to a past hour, and every count follows", async () => {
    const page = await open("/evolution/");
    await page.getByRole("img", { name: /with 1 split and 1 merge/ }).waitFor();
    expect(await figure(page, "Messages so far")).toBe(String(SAMPLE.length));
    await expectAccessible(page);

    const asOf = "2025-03-10T20:00:00Z";
    await page.getByLabel("Known at").fill("2025-03-10T20:00");
    await page.keyboard.press("Enter");
    const posted = SAMPLE.filter(({ createdAt }) => createdAt <= asOf).length;
    await eventually(() => figure(page, "Messages so far")).toBe(String(posted));
    const known = (await eventsAt(asOf)).toSorted((a, b) => a.id.localeCompare(b.id));
    expect(await figure(page, "Events known")).toBe(String(known.length));
    expect(await lanes(page).count()).toBe(known.length);
    for (const { title, messageCount } of known)
      await lanes(page)
        .filter({ hasText: title })
        .getByText(`${messageCount} messages`, { exact: true })
        .waitFor();
    // The blackout and the explosion were still two events, and the leak had not begun.
    await page.getByRole("img", { name: /with 0 splits and 0 merges/ }).waitFor();

    const floodThen = known.find(({ id }) => id === flood.id);
    expect(floodThen.messageCount).toBeLessThan(flood.messageCount);
    await page.getByRole("link", { name: floodThen.title }).click();
    await page.getByText("This is what was known on 10 Mar 2025, 20:00").waitFor();
    expect(await figure(page, "Messages")).toBe(String(floodThen.messageCount));
    expect(await button(page, "Correct").count()).toBe(0);

    await page.getByRole("link", { name: "Data", exact: true }).click();
    await page.getByText(`had ${posted} messages and ${known.length} events.`).waitFor();
    await page.getByRole("link", { name: "Overview", exact: true }).click();
    await page.getByText(new RegExp(`^10 Mar 2025, 05:00\\s*–\\s*20:00 · ${posted} messages`)).waitFor();
  });

  test("heads one event with its title of the moment, draws no later volume, and searches from there", async () => {
    const scripted = await new ScriptedWorkspace(graph).feed([
      ...lines("bang", 6, 0.1, "A loud bang downtown", { group: 1 }),
      ...lines("fire", 40, 2.1, "Fire destroys the refinery", { group: 1, subgroup: 1 }),
    ]);
    const { message } = await ask(`{ message(workspace: "${scripted.name}", id: "bang0") { event { id } } }`);
    const asOf = new Date(hour(1)).toISOString();
    const page = await open("/evolution/", { workspace: scripted.name, id: message.event.id, asOf });
    const title = () => page.locator(".page-head .event-link").textContent();
    const bars = async () => (await page.locator(".scrubber path").getAttribute("d")).split("M").length - 1;
    expect(await title()).toMatch(/loud bang/);
    await eventually(bars).toBe(1);
    const stories = page.getByRole("list", { name: "Key stories" });
    expect(await stories.count()).toBe(0);
    await button(page, "Now").click();
    await eventually(title).toMatch(/refinery/);
    await eventually(bars).toBe(2);
    await stories.getByText("1 Mar, 02:06").waitFor();
    await expectAccessible(page);
    await search(page, "refinery");
    await page.locator(".found-story").getByText("40 messages · 40 sources").waitFor();
    expect(await titles(page)).toEqual([expect.stringMatching(/refinery/)]);
  });

  test("zooms to hours, moves by minutes, and plays on to the present", async () => {
    const page = await open("/evolution/", { asOf: "2025-03-12T19:00:00Z" });
    await settled(page);
    await button(page, "6 h").click();
    await eventually(() => parameter(page, "from")).toBe("2025-03-12T16:00:00Z");
    await page.getByRole("slider", { name: "Moment" }).press("ArrowRight");
    await eventually(() => parameter(page, "asOf")).toBe("2025-03-12T19:01:00Z");
    await button(page, "Step forward").click();
    await eventually(() => parameter(page, "asOf")).toBe("2025-03-12T19:05:00Z");
    await button(page, "Day").click();
    await button(page, "Play").click();
    await page.getByRole("button", { name: "Now", pressed: true }).waitFor();
    await eventually(() => figure(page, "Messages so far")).toBe(String(SAMPLE.length));
    await button(page, "Play").waitFor();
  });
});

test("GraphiQL runs its first example and a subscription, and signing out ends the session", async () => {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
  await context.request.get(await createSignInLink(graph, origin, "viewer"));
  const page = await open("/graphql", {}, { context, expected: /401/ });
  const run = page.getByRole("button", { name: /Execute query/ });
  const result = page.locator(".graphiql-response");
  await run.click();
  await eventually(() => result.textContent()).toContain('"totalCount"');
  await page.getByText("Live", { exact: true }).click();
  // The editor parses a tab's text a moment after showing it.
  await eventually(() => page.evaluate(() => localStorage.getItem("graphiql:operationName"))).toBe("Live");
  const socket = page.waitForEvent("websocket");
  await run.click();
  await (await socket).waitForEvent("framereceived", ({ payload }) => payload.includes("connection_ack"));
  await page.getByRole("button", { name: "Account" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await eventually(() => heading(page)).toBe("Sign in");
});
