package play

import (
	"slices"
	"strings"
	"sync"

	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/notation"
	"example.com/umpire/engine/internal/phrase"
)

type (
	phraseTable = phrase.Table[*Match, sentence, *verb]
	form        = phrase.Form[*verb]
)

var phrases = sync.OnceValue(func() *phraseTable {
	return phrase.NewTable(slots(), slices.Concat(
		headingForms(), movementForms(), actionForms(), added.actions, cardForms(), combatForms(), added.combat, unmodelledForms(), factForms()))
})

// added holds the wordings that cards, tokens and missions bring. Every game reads them all, so that a sentence used
// where it does not belong draws a finding and not an error.
var added struct{ actions, combat, shipFacts, cardFacts []form }

func extend(section *[]form, with ...[]form) { *section = append(*section, slices.Concat(with...)...) }

// Phrases lists the sentences of the notation.
func Phrases() []engine.Phrase { return notation.Phrases(phrases().Entries(), exampleHeader) }

func exampleHeader(example string) string {
	const standard = `game: Attack Wing
player: Home
ship: Enterprise = U.S.S. Enterprise-D
captain: Jean-Luc Picard
upgrades: Engage, Worf, Data, Miles O'Brien, Antimatter Mines, Gunner (crew, cost 3, text)
ship: Voyager = U.S.S. Voyager
captain: Kathryn Janeway
upgrades: Sacrifice, Tuvok, Seven of Nine, Ablative Generator
player: Visitor
ship: Fina = Fina Prime
captain: Vidiian Commander
upgrades: Grappler, Sulan
ship: Sphere = Borg Sphere 4270
captain: Tactical Drone
upgrades: Borg Assimilation Tubules, Borg Ablative Hull Armor, Feedback Pulse
ship: Khazara = I.R.W. Khazara
captain: Toreth`
	for _, known := range missions {
		if slices.ContainsFunc(known.exampleWords, func(words string) bool { return strings.Contains(example, words) }) {
			return known.exampleHeader
		}
	}
	return standard
}

// wording is one way to write a verb. One with no meaning is a synonym, and is not listed.
type wording struct{ pattern, meaning, example string }

func forms(class phrase.Class, v *verb, wordings ...wording) []form {
	all := make([]form, len(wordings))
	for i, w := range wordings {
		all[i] = form{Verb: v, Class: class, Pattern: w.pattern, Meaning: w.meaning, Example: w.example}
	}
	return all
}

func event(play func(*Match, *sentence), wordings ...wording) []form {
	return forms(phrase.Event, &verb{play: play}, wordings...)
}

// answering is an event that may still be due when the game ends.
func answering(play func(*Match, *sentence), wordings ...wording) []form {
	return forms(phrase.Event, &verb{play: play, answers: true}, wordings...)
}

func also(pattern string) wording { return wording{pattern: pattern} }

// Pieces that several patterns share.
const (
	atRange  = " [at range {range}]"
	asFree   = " [(|,) (as a free action|as its free action|for free) <free>]"
	withCard = " [(with|using|through) {card}]"
	aPlace   = " at {x} (,|) {y} [mm] [,]"
	its      = " (|its|his|her|their|the|a|an) "
	toReroll = " to (reroll|re-roll) "
	into     = " (into|to|as|getting|and gets) "
	flight   = " [,] [(and overlaps|overlapping|and bumps|and bumps into|and runs into|and collides with) (<overlaps> {target}|<overlaps> (a|another) ship)]" +
		" [(through|onto|over|and hits|and overlaps) (an|the) (obstacle|asteroid|planet) <obstacle>]" +
		" [(and enters|through|into|onto) (a|the) minefield <minefield>]" +
		" [and (exits|leaves|flees) (|the play area|the table) ((|by|through|to|via|off) (|the) {edge} (|edge)|) <exits>]"
)

func headingForms() []form {
	return slices.Concat(
		forms(phrase.Heading, &verb{play: (*Match).roundHeading, heading: true},
			wording{"(round|turn) {round} [:]", "Starts a round", "round 3"}),
		forms(phrase.Heading, &verb{play: (*Match).phaseHeading, heading: true},
			wording{"[the] {phase} [:]", "Starts the planning, activation, combat or end phase, or marks the end of round", "combat phase"}),
		event((*Match).concede, wording{"{player} (concedes|resigns|surrenders)", "Gives up the game", "Home concedes"}),
		event((*Match).callTime, wording{"time (is called|runs out|is up|expires)", "Ends the game where it stands", "time is called"}),
	)
}

func movementForms() []form {
	return slices.Concat(
		event((*Match).deploy,
			wording{"{ship} (deploys|sets up|is deployed|is placed)" + aPlace + " facing {facing}",
				"Places a ship, by the centre of its base in mm from the west and south edges", "Fina deploys at 457, 60 facing north"},
			also("{ship} (deploys|sets up)")),
		event((*Match).placeObstacle,
			wording{"an (obstacle|asteroid) is placed" + aPlace, "Places an obstacle during set-up", "an obstacle is placed at 300, 400"}),
		event((*Match).move,
			wording{"{ship} (moves|flies|executes) {maneuver}" + flight, "Executes a maneuver, with what it ran into", "Fina moves 2 bank left"}),
		event((*Match).measures,
			wording{"{ship} is (out of range <far>|at range {range}) (of|from|to) {target}",
				"A measurement from base to base, which holds until either ship moves", "Enterprise is at range 2 of Fina"}),
		event((*Match).stayCloaked,
			wording{"{ship} (stays|remains) cloaked", "Keeps a green Cloak token through the End Phase", "Khazara stays cloaked"}),
		event((*Match).keepShieldsDown,
			wording{"{ship} (keeps|leaves)" + its + "shields (down|disabled)", "Leaves disabled shields down in the End Phase", "Voyager keeps shields down"}),
		event((*Match).raise,
			wording{"{ship} (raises" + its + "shields|decloaks)", "What happens in the End Phase unless the log says otherwise", "Voyager raises shields"}),
	)
}

func actionForms() []form {
	const takes = "(takes|performs)" + its
	return slices.Concat(
		event((*Match).evade,
			wording{"{ship} evades" + withCard + asFree, "The Evade action", "Enterprise evades as a free action"},
			also("{ship} "+takes+"(evade|evasive maneuvers|evasive) (|action|token)"+withCard+asFree),
			also("{ship} uses {card} to evade"+asFree)),
		event((*Match).scan,
			wording{"{ship} scans" + withCard + asFree, "The Scan action", "Fina scans"},
			also("{ship} "+takes+"scan (|action|token)"+withCard+asFree),
			also("{ship} uses {card} to scan"+asFree)),
		event((*Match).callStations,
			wording{"{ship} (calls|goes to|" + takes + ") (battle stations|battlestations) (|action|token)" + withCard + asFree,
				"The Battle Stations action", "Fina calls battle stations"},
			also("{ship} uses {card} (to call|for) battle stations"+asFree)),
		event((*Match).lockOn,
			wording{"{ship} (locks on|locks onto|locks on to|target locks|(acquires|takes|gets) a (|target) lock on) {target}" + atRange + withCard + asFree,
				"The Target Lock action", "Fina locks on Enterprise at range 2"},
			also("{ship} uses {card} to (lock on|target lock) {target}"+atRange+asFree)),
		event((*Match).cloak, wording{"{ship} cloaks" + withCard + asFree, "The Cloak action", "Khazara cloaks"}),
		event((*Match).echo,
			wording{"{ship} (sensor echoes|echoes|sensor echos|(uses|takes|performs) (|a) sensor echo) [{n}] [{side}] [sliding {slide}]" + withCard + asFree,
				"The Sensor Echo action, with its template and side", "Khazara sensor echoes 1 left sliding 10 forward"}),
		event((*Match).regenerate,
			wording{"{ship} regenerates [{damage}]" + withCard + asFree, "The Regenerate action. Name the card if it is a face-up one", "Sphere regenerates"}),
		event((*Match).reEnable,
			wording{"{ship} (re-enables|reenables|enables) {own}" + asFree, "Removes a Disabled token, as an action", "Fina re-enables Grappler"}),
		event((*Match).repair,
			wording{"{ship} (repairs|tries to repair|puts out) {damage}" + asFree, "The action on a face-up damage card", "Enterprise repairs Console Fire"},
			also("{ship} uses {surely-damage}"+asFree)),
		event(func(*Match, *sentence) {},
			wording{"{ship} (passes|takes no action|does not attack|holds fire|holds its fire)",
				"Declines an action or an attack, which needs no line", "Fina passes"}),
	)
}

func cardForms() []form {
	const (
		uses = "{ship} (uses|plays|activates) {card}"
		pays = "{ship} (uses|plays|disables|discards) {card}"
		aims = " [(on|against) ({target}|{victim})]" + atRange + asFree
	)
	return slices.Concat(
		event((*Match).use,
			wording{uses + aims + " [to (discard <discard>|disable <disable>|adapt <adapt>|take|steal|assimilate|re-enable) {theirs}] [and disable {more}]",
				"Uses a card's action or ability", "Sphere uses Borg Assimilation Tubules on Voyager at range 2 to take Tuvok"},
			also(uses+" to (discard <discard>|take|steal|assimilate) {theirs} from {target}"+atRange+asFree),
			wording{pays + " [(on|against) {target}]" + atRange + toReroll + "({from}|everything|all (|the|its) dice|)" + into + "{to}",
				"Re-rolls dice with a card", "Sphere uses Tactical Drone to reroll blank into hit"},
			also("{ship} (rerolls|re-rolls) {from}"+into+"{to} (with|using) {card}"),
			wording{pays + " to (convert|change|turn) <convert> {from} (into|to) {to}", "Changes a die with a card", "Khazara uses Toreth to convert hit into crit"},
			wording{pays + " to (set|choose) <choose> {to}", "Sets dice before a roll", "Voyager uses Sacrifice to set hit, crit"},
			also(uses+" to (regain|add) {n} (drone/drones|drone token/tokens)"+asFree),
			also(uses+" (to add|to roll|for) (a|an|1|one) (|extra|additional|more) (|attack) die"),
			also(uses+aPlace)),
		event((*Match).useAndMove,
			wording{uses + " to move {maneuver}" + flight + asFree, "Uses a card that grants a maneuver", "Enterprise uses Engage to move 1 straight"}),
		answering((*Match).discards,
			wording{"{ship} discards {picks}", "Names the cards that a rule or card discards", "Enterprise discards Worf"}),
		answering((*Match).disables,
			wording{"{ship} disables {picks}", "Names the cards that a card disables", "Fina disables Grappler"}),
		answering((*Match).takes,
			wording{"{ship} (takes|steals|assimilates|adapts) {picks}", "Names the card that a card takes", "Sphere takes Tuvok"}),
		answering((*Match).draw,
			wording{"{ship} (draws|is dealt) {draws} [face up]", "A face-up damage card. Face-down ones get no line", "Enterprise draws Console Fire"}),
	)
}

func combatForms() []form {
	const (
		attacks = "{ship} (attacks|fires at|fires on|shoots|shoots at) {target}"
		how     = atRange + " [in any direction <around>] [(through|past) (an|a|the) (obstacle|minefield|asteroid) <obstacle>]" +
			" [(with|using)" + its + "primary (|weapon)] [(as a free attack|for free|from the rear arc|from its rear arc)]"
		spends = "{ship} (spends|uses)"
		// In the Activation Phase, using an action is taking it.
		spendsOrTakes = "{ship} (uses <vague>|spends)"
	)
	return slices.Concat(
		event((*Match).declareAttack,
			wording{attacks + how + " [with {n} die/dice] [(with|using) {card}]", "Declares an attack. Its range is measured inside the arc", "Fina attacks Enterprise at range 1 with Grappler"},
			wording{attacks + atRange + " with {n} die/dice [,] and {second} [at range {range2}] with {n2} die/dice [(with|using) {card}]",
				"Divides an attack. The dice are counted before range bonuses", "Sphere attacks Enterprise at range 1 with 4 dice and Voyager at range 2 with 2 dice"},
			also(attacks+" with {n} die/dice"+atRange+" [,] and {second} with {n2} die/dice [at range {range2}]"),
			also("{ship} (fires {card} (at|on)|uses {card} to attack) {target}"+how)),
		answering((*Match).rollDice,
			wording{"{ship} rolls [:] {to}", "The roll that is due: hit, crit, stations, blank or evade for each die", "Fina rolls hit, crit, stations, blank"},
			also("{ship} rolls (no dice|nothing)")),
		event((*Match).spendLock,
			wording{spends + its + "(target lock|lock) [token] [on {target}] [" + toReroll + "{from}" + into + "{to}]",
				"Spends a target lock", "Fina spends target lock to reroll blank, blank into hit, crit"},
			also("{ship} (rerolls|re-rolls) {from}"+into+"{to} (with|using)"+its+"(target lock|lock)")),
		event((*Match).rerollUnnamed,
			wording{"{ship} (rerolls|re-rolls) {from}" + into + "{to}", "A re-roll that does not say what allows it", "Fina rerolls blank into hit"}),
		event((*Match).spendStations,
			wording{spendsOrTakes + its + "(battle stations|battlestations|stations) [token]", "Spends a Battle Stations token", "Fina spends battle stations"},
			also(spends+its+"(battle stations|battlestations|stations) [token] to (convert|change|turn) {from} (into|to) {to}")),
		event((*Match).spendEvade,
			wording{spendsOrTakes + " ({n}|" + its + ") (evade|evades|evasion) [token/tokens]", "Spends Evade tokens", "Enterprise spends evade"}),
	)
}
