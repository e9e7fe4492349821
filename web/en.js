// The page in English. The other languages must have the same shape.

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export const en = {
  /** @param {number} count @param {number} face */
  diceInWords: (count, face) =>
    count < NUMBERS.length ? `${NUMBERS[count]} ${face}${count === 1 ? "" : "s"}` : `${count}\u00a0×\u00a0${face}`,
  connecting: "Finding the table…",
  connectingHelp: "If this takes long, check that you are on the same Wi-Fi as the table, and that it is still open.",
  reconnecting: "Connection lost. Finding the table again…",
  closed: "The table has closed",
  closedHelp: "If the match is continued, this page returns to your seat by itself.",
  replaced: "You are playing in another tab",
  replacedHelp: "Your seat was opened again, so this page has stopped.",
  standsInForYou: "A computer is playing for you.",
  startsSoon: "The match will start here. Keep your screen to yourself.",
  noSeat: "This match has no seat for you, but you can watch.",
  freeSeat: "Free seat",
  you: "you",
  computer: "computer",
  away: "away",
  standIn: "stand-in",
  out: "out",
  resigned: "resigned",
  yourTurn: "Your turn",
  shaking: "Shaking the cups…",
  watching: "You are watching.",
  pickFace: "Pick a face",
  bid: "Bid",
  liftCups: "Lift the cups",
  underCup: "Your dice are under the cup",
  hintOpen: "Open the bidding.",
  hintOpenNoOnes: "Open on any face but ones.",
  hintRaise: "Raise, or challenge.",
  hintNoRaise: "No higher bid is left.",
  hintToOnes: "A change to ones takes only half the quantity, rounded up.",
  hintFromOnes: "A change from ones takes twice the quantity, plus one.",
  hintRegain: "If so, you regain a die; if not, you lose one.",
  hintOthersLose: "If so, all others lose a die; if not, you do.",
  present: "at the table",
  tellNumber: "Tell the host your number. It shows on their screen too.",
  unconfirmed: "Your move is not confirmed yet.",
  fateUnknown: "The match went on while you were cut off. Your last move may not have been played.",
  sending: "Sending…",
  star: "The star",
  wildLegend: "is a 1, and counts as any face",
  noChallengeYet: "There is no bid to challenge yet.",
  noCallsYet: "Challenge and Exact need a bid.",
  hintRaiseOrCall: "Raise, challenge, or call the bid exact.",
  noExactInPalifico: "Palifico has no Exact.",
  noExactForTwo: "Exact needs three players.",
  hintFullCup: "If so, you gain nothing, as your cup is full; if not, you lose a die.",
  yourSeatWins: "Your seat wins, with a computer’s moves",
  bidTrue: "True",
  bidFalse: "False",
  exactRight: "Exact",
  exactWrong: "Not exact",
  nextRound: "Next round",
  seeResult: "See the result",
  youWin: "You win the match!",
  /** @param {number} n */
  round: (n) => `Round ${n}`,
  /** @param {number} n */
  diceCount: (n) => `${n} ${n === 1 ? "die" : "dice"}`,
  /** @param {number} n */
  points: (n) => `${n} ${n === 1 ? "point" : "points"}`,
  /** @param {number} n */
  inPlay: (n) => `${n} dice in play`,
  /** @param {string} faces */
  yourDice: (faces) => `Your dice: ${faces}`,
  /** @param {string} name */
  opens: (name) => `${name} opens`,
  /** @param {string} name */
  bids: (name) => `${name} bids`,
  /** @param {string} name */
  toMove: (name) => `${name} to move`,
  /** @param {string} name */
  isAway: (name) => `${name} is away.`,
  /** @param {string} name */
  resigns: (name) => `${name} resigns.`,
  /** @param {string} bid */
  hintClaim: (bid) => `You claim that the whole table has at least ${bid}.`,
  /** @param {string} bid */
  hintChallenge: (bid) => `You say that there are fewer than ${bid}.`,
  /** @param {string} bid */
  hintExact: (bid) => `Exactly ${bid}?`,
  /** @param {string} name @param {string} bidder */
  challenges: (name, bidder) => `${name} challenges ${bidder}`,
  /** @param {string} name */
  callsExact: (name) => `${name} calls exact`,
  /** @param {string} dice */
  found: (dice) => `The table shows ${dice}.`,
  /** @param {string} name */
  pointTo: (name) => `Point to ${name}.`,
  /** @param {string} name */
  losesDie: (name) => `${name} loses a die.`,
  /** @param {string} name */
  regainsDie: (name) => `${name} regains a die.`,
  /** @param {string} name */
  othersLose: (name) => `Everyone but ${name} loses a die.`,
  /** @param {string} name */
  fullCup: (name) => `${name} has a full cup, and nobody loses a die.`,
  /** @param {string} name */
  isOut: (name) => `${name} is out.`,
  /** @param {string} name */
  wins: (name) => `${name} wins the match`,
  /** @param {string} name */
  seatWins: (name) => `${name}’s seat wins, with a computer’s moves`,
  /** @param {number} n */
  standInMoves: (n) => `A computer made ${n} of this seat’s moves.`,
  /** @param {string} name */
  iAm: (name) => `I am ${name}`,
  /** @param {string} name */
  takeOverFrom: (name) => `Take over from ${name}`,
  /** @param {string} name @param {string} own */
  takeOverAs: (name, own) => `Take over from ${name}, as ${own}`,
  /** @param {string} name */
  newPhone: (name) => `${name} is now on another phone.`,
  /** @param {string} name @param {string} was */
  tookOver: (name, was) => `${name} has taken over from ${was}.`,
  /** @param {string} name */
  whyPalifico: (name) => `Palifico, since ${name} is down to one die: nothing is wild, and the first bid fixes the face.`,
  /** @param {string} dice */
  withWilds: (dice) => `${dice}, counting wild 1s`,
  /** @param {string} bid */
  bidNotPlayed: (bid) => `Your bid of ${bid} was not played.`,
  /** @param {string} typed */
  typing: (typed) => `${typed}… Type the quantity, a space and the face.`,
  /** @param {string} typed */
  notABid: (typed) => `${typed} is not a bid. For three 4s, type 3 4.`,
  /** @param {string} typed */
  notAllowed: (typed) => `${typed} cannot be bid now.`,
  /** @param {string} bid */
  lowestIs: (bid) => `The lowest is ${bid}.`,
  notPlayed: {
    challenge: "Your challenge was not played.",
    exact: "Your call of exact was not played.",
    resign: "Your resignation was not played.",
    back: "“I’m back” was not played when you tapped it.",
    leave: "You have not left the table.",
  },
  fixed: {
    rules: "Rules",
    sound: "Sound",
    settings: "Settings",
    close: "Close",
    language: "Language",
    theme: "Theme",
    system: "System",
    light: "Light",
    dark: "Dark",
    dice: "Dice",
    pips: "Pips",
    numerals: "Numerals",
    joinTitle: "Take a seat",
    yourName: "Your name",
    tableCode: "The table’s code",
    sitDown: "Join",
    playHere: "Play here",
    takeOver: "I’m back",
    waitingTitle: "You’re at the table",
    readRules: "Read the rules",
    leave: "Leave the table",
    players: "Players",
    bids: "This round’s bids",
    lastRound: "Last round",
    liftCup: "Lift your cup",
    cupTip: "Tap to lift, or hold to peek",
    challenge: "Challenge",
    exact: "Exact",
    fewer: "Fewer dice",
    more: "More dice",
    stayForRematch: "Keep this page open for a rematch.",
    resign: "Resign",
    resignQuestion: "Resign this match?",
    resignWarning: "You are then out of it for good.",
    playOn: "Play on",
    keys: "Keys: type 3 4 for three 4s, or pick with the arrows. C picks a challenge, E exact. Enter plays it, and Esc clears it. P lifts your cup.",
    findSeat: "I’m already playing, on another phone",
    choosingTitle: "Whose seat do you need?",
    choosingText: "Every seat is taken, but the host can give you one.",
    askingTitle: "Waiting for the host’s yes",
    back: "Back",
    cancel: "Cancel",
    dismiss: "OK",
    scrollOn: "More ↓",
  },
  problems: {
    wrong_code: "That is not this table’s code.",
    too_many_guesses: "Too many wrong codes. Try again in a moment.",
    long_name: "A name can have 20 letters at most.",
    full: "Every seat is taken.",
    unreachable: "The table does not answer. Are you on the same Wi-Fi?",
    unknown_token: "This phone has no seat at the table that is open now. If your match is continued, this page returns to it by itself.",
    removed: "The host has taken you off the table.",
    stale: "The match had moved on.",
    not_your_turn: "It is not your turn.",
    illegal: "The rules do not allow that now.",
    started: "The match has begun.",
    unsaved: "The host could not save it.",
    fault: "That did not work. Try again.",
    no_name: "To take over from someone, give your own name first.",
    declined: "The host has not given you that seat.",
    no_such_seat: "That seat can no longer be asked for.",
    too_many_requests: "Too many are asking at once. Try again in a moment.",
    no_socket: "The table answers, but this browser cannot connect to it. Reload the page, or try another browser.",
    given: "The host has given your seat to another phone.",
    undelivered: "The connection was cut.",
  },
  rules: {
    duelDice: "You each roll five dice, and see only your own. No face is wild, and nobody loses dice.",
    bid: "A bid is about all the dice on the table: “three 4s” claims that at least three show a 4.",
    raise: "Take turns to raise or challenge. A raise has more dice of any face, or as many dice of a higher face.",
    duelChallenge: "A challenge lifts both cups. If the bid holds, the bidder takes the round; if it falls short, the challenger does.",
    first: "The first seat opens every round.",
    alternating: "You take turns to open a round.",
    loser: "Whoever lost a round opens the next.",
    dudoChallenge: "A challenge lifts all cups. If the bid holds, the challenger loses a die; if it falls short, the bidder does. The loser opens the next round.",
    halving: "Ones are wild, and show a star: they count towards any face. Changing the bid to ones takes half the quantity, rounded up, and changing back takes twice plus one: after five 4s come three 1s, and after those seven 2s. Nobody opens on ones.",
    wild: "Ones are wild, and show a star: they count towards any face. In a bid they are the lowest face.",
    plain: "No face is wild.",
    regain: "On your turn you may call exact instead. If the count equals the bid, you regain a lost die; if not, you lose one. It cannot be called with two players left.",
    others_lose: "On your turn you may call exact instead. If the count equals the bid, everyone else loses a die; if not, you lose one.",
    off: "Nobody can call exact.",
    palifico: "Palifico: when a round’s opener has just dropped to one die for the first time, and three or more are in, that round has no wild ones and no exact call, and the face of the first bid cannot change.",
    noPalifico: "There are no palifico rounds.",
    /** @param {string} dice */
    dudoDice: (dice) => `Everyone starts with ${dice}, and sees only their own. The last player with dice wins.`,
    /** @param {string} points @param {number} limit */
    goal: (points, limit) => `The first to ${points} wins. After round ${limit} the higher score wins, and level scores go to a deciding round.`,
  },
};
