"""The same strategy in the arena: tabuleiro arena lig4 'json:python3 arena_bot.py' bot:1"""
import json
import sys

from bot import choose

for line in sys.stdin:
    table = json.loads(line)
    # No seat has a legal action on the last line, which tells how the game ended.
    for own in table["mine"]:
        if own["legal"]:
            print(json.dumps({"action": choose(table, own["legal"])}), flush=True)
