"""An entrant of the arena that copies each table to a file, and plays at random."""
import json
import random
import sys

random.seed(1)
with open(sys.argv[1], "w", encoding="utf-8") as record:
    for line in sys.stdin:
        print(line, end="", file=record, flush=True)
        for own in json.loads(line)["mine"]:
            if own["legal"]:
                print(json.dumps({"action": random.choice(own["legal"])}), flush=True)
