"""Times coordination-network-toolkit on a file of messages, and prints the seconds of each step and the accounts tied."""

import contextlib, io, json, os, re, sqlite3, sys, time
from datetime import datetime

from coordination_network_toolkit import compute_networks as networks, preprocess


def read(path):
    for line in open(path, encoding="utf8"):
        row = json.loads(line)
        at = datetime.fromisoformat(row["createdAt"].replace("Z", "+00:00")).timestamp()
        links = re.findall(r"https?://\S+", row["text"])
        yield row["id"], row["author"], row["author"], row.get("repostOf"), row.get("replyTo"), row["text"], at, links


def main(folder):
    task = json.load(open(f"{folder}/task.json"))
    db = f"{folder}/messages.db"
    twice = {"min_edge_weight": 2, "n_threads": os.cpu_count()}
    steps = {
        "reading": lambda: preprocess.preprocess_data(db, read(task["file"])),
        "co_tweet": lambda: networks.compute_co_tweet_network(db, 3600, **twice),
        "co_link": lambda: networks.compute_co_link_network(db, 3600, **twice),
        "co_retweet": lambda: networks.compute_co_retweet_parallel(db, 60, **twice),
        # It compares all pairs in the window, so it gets its own default of a minute.
        "co_similar_tweet": lambda: networks.compute_co_similar_tweet(db, 60, **twice),
    }
    seconds = {}
    for name, step in steps.items():
        started = time.perf_counter()
        with contextlib.redirect_stdout(io.StringIO()):
            step()
        seconds[name] = time.perf_counter() - started
    pairs = " union ".join(f"select user_1, user_2 from {name}_network" for name in steps if name != "reading")
    tied = sqlite3.connect(db).execute(f"select user_1, user_2 from ({pairs}) where user_1 <> user_2")
    print(json.dumps({"seconds": seconds, "accounts": list({account for pair in tied for account in pair})}))


if __name__ == "__main__":
    main(sys.argv[1])
