import type { LessonWords } from "../../lessons/words";

export const gridLessons = {
  velha: {
    title: "Tic-tac-toe",
    summary: "Lines, blocks and forks: learn never to lose.",
    steps: {
      first: {
        ask: "You are X and you go first: pick any empty square.",
        right: "That is a move! You and your rival take turns, one mark each.",
      },
      line: {
        ask: "Three X in a line win, across, down or slanted: finish your line.",
        right: "Three in a row. You win!",
        faults: {
          no_line: "That is not three in a row yet. Follow the slant that your two X began.",
        },
      },
      block: {
        ask: "Your rival has two O in a line: block it before it becomes three.",
        right: "Blocked! Before each move, look for two O in a line.",
        faults: {
          lost: "You left the line open, and O finished it. Put your X where that O went.",
        },
      },
      win_first: {
        ask: "You both have two in a line, and it is your turn: what matters most?",
        right: "Yes! When you can win, there is no need to block.",
        faults: {
          blocked: "You blocked, but so did O, and your win is gone. Look at your own line first.",
          lost: "O finished a line first. You could have finished yours!",
        },
      },
      fork: {
        ask: "A fork is one X that makes two lines of two at once: make a fork, then win.",
        right: "O could block only one of your two lines. A fork wins!",
        faults: {
          no_fork:
            "That was no fork, so O had time to defend. Find a square that lines up with each of your X.",
          no_line: "Your fork was good! O blocked one line, so finish the other one.",
        },
      },
      centre: {
        ask: "Now you are O, and X took a corner: take the square that is on the most lines.",
        right: "The centre is on four lines. Against a corner, it is the only safe answer.",
        faults: {
          fork_coming:
            "Now X can force a fork. A side is on two lines and a corner on three: one square is on four.",
        },
      },
      stop_fork: {
        ask: "X is planning a fork: make two O in a line so that X must block where no fork comes.",
        right: "From a side square, you keep X busy blocking. With care, this game is a draw.",
        faults: {
          forked:
            "X blocked you in the last corner, and that made a fork! Try a square that is not a corner.",
        },
      },
    },
  },

  lig4: {
    title: "Lig4",
    summary: "Four in a row, double threats and the secret of odd rows.",
    steps: {
      first: {
        ask: "You have the red discs: pick any column to drop one.",
        right:
          "A disc falls to the lowest free space. The middle column is the best start: most lines cross it.",
      },
      line: {
        ask: "Four discs in a line win: finish yours.",
        right: "Four in a row. You win!",
        faults: {
          no_line: "That is not four yet. Your three discs at the bottom have one open end.",
        },
      },
      diagonal: {
        ask: "A slanted line counts too: find the disc that wins.",
        right: "Well spotted! Slanted lines are the easiest to miss.",
        faults: {
          no_line: "Not four yet. Three of your discs climb like stairs: add the next stair.",
        },
      },
      block: {
        ask: "Three in a line with room for a fourth is a threat: stop Yellow's threat.",
        right: "Blocked! Before each move, look for your rival's threats.",
        faults: {
          lost: "Yellow finished a tower of four. Put your disc on top of it first.",
        },
      },
      beneath: {
        ask: "Yellow has three in a line but cannot reach the ends yet: make a move that does not help.",
        right: "Safe! Stay out of the space right below your rival's threat.",
        faults: {
          lost: "Your disc became the step that Yellow needed. Do not play right below a threat.",
        },
      },
      both_ends: {
        ask: "Make three in a row with both ends open, then win.",
        right: "Two threats at once, and Yellow can block only one.",
        faults: {
          one_threat:
            "With a gap there is just one threat, and Yellow filled it. Keep your three together.",
          no_threat:
            "That gives Yellow time to close one end. Play beside your two discs at the bottom.",
          no_line: "Yellow closed one end, but the other was still open. Finish your line there.",
        },
      },
      stacked: {
        ask: "One disc can make two threats, one on top of the other: find it, then win.",
        right: "By blocking the lower threat, Yellow built your step to the upper one.",
        faults: {
          one_threat:
            "Yellow blocked that easily. Try the same bottom line, but leave a gap in it.",
          no_threat:
            "Look for a space at the bottom that is both in your row and on your slanted line.",
          no_line: "Almost! The winning space was right on top of the disc that blocked you.",
        },
      },
      odd_row: {
        ask: "In the last open column, Red gets rows 1, 3 and 5 from the bottom: make a threat on one of them, then fill that column.",
        right:
          "Yellow had to play right below your threat. Whoever starts wants threats on odd rows.",
        faults: {
          even_row:
            "Your slanted line now needs row 4 of the empty column, and Yellow will get that one. Aim for row 3.",
          too_soon:
            "Too soon: Yellow took the space that you needed. Make your threat from the top row first.",
        },
      },
    },
  },

  reversi: {
    title: "Reversi",
    summary: "Flip discs, win corners and leave your rival without moves.",
    steps: {
      first: {
        ask: "You are Black: play on a marked square, to trap a white disc between two of yours.",
        right: "The trapped disc flips to your colour. Every move must flip at least one.",
      },
      two_lines: {
        ask: "Discs flip across, down and on a slant: find the move that flips in two directions at once.",
        right: "One disc flips every line that it closes.",
        faults: {
          one_line:
            "That flipped in just one direction. Find a square that closes a straight line and a slanted one.",
        },
      },
      corner: {
        ask: "A disc in a corner can never be flipped: take a corner.",
        right: "That disc is yours for good, and safe discs can grow from it along the edges.",
        faults: {
          no_corner:
            "That disc may be flipped later. One of the four corners of the board is marked: go there.",
        },
      },
      near_corner: {
        ask: "Squares next to an empty corner are risky: make a move that gives White no corner.",
        right: "Good. Let your rival be the one who steps next to a corner.",
        faults: {
          gave_corner: "White used your new disc as a bridge to the corner. Stay further from it.",
        },
      },
      mobility: {
        ask: "A rival with few moves soon runs out of good ones: find the quiet move that leaves White only two.",
        right:
          "Having more moves than your rival is called mobility. Early on, it counts more than discs.",
        faults: {
          many_moves:
            "Now White has six moves or more. Flip just one disc, and keep yours together by the edge.",
        },
      },
      pass: {
        ask: "Whoever cannot flip anything must pass: leave White with no move at all.",
        right: "White must pass, so you would play again. That was the only winning move!",
        faults: {
          can_move:
            "White could still move. Look along the left edge for a move that opens nothing.",
        },
      },
      squeeze: {
        ask: "Leave White just one move, a bad one, and then take the corner.",
        right: "White had to step next to the corner. That is how mobility wins corners.",
        faults: {
          gave_corner:
            "That gave the corner to White. Grow from the safe discs that you have along the top.",
          no_corner: "White had just opened the corner for you. Take it!",
        },
      },
      last_moves: {
        ask: "When nobody can move, whoever has more discs wins: find the way to play both last squares.",
        right: "The small move made White pass, and you got both squares. You win!",
        faults: {
          greedy:
            "You flipped more discs, but White got the last move and won. Start with the small move.",
        },
      },
    },
  },
} satisfies Record<string, LessonWords>;
