package play

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/phrase"
)

func fact(holds func(*Match, *sentence) reading, give func(*Match, *sentence) error, wordings ...wording) []form {
	return forms(phrase.Fact, &verb{holds: holds, give: give}, wordings...)
}

func question(holds func(*Match, *sentence) reading, wordings ...wording) []form {
	return forms(phrase.Question, &verb{holds: holds}, wordings...)
}

const (
	isOrNot   = " (is not <not>|is|is no longer <not>|isn't <not>|are not <not>|are) "
	hasOrNot  = " (does not have <not>|has) "
	hasAOrNo  = " (has no <not>|has a|does not have a <not>|has) "
	mayOrNot  = " (may be <perhaps>|is not <not>|is|is no longer <not>|isn't <not>) "
	aPosition = aPlace + " [facing {facing}]"
)

// givenRules are the cards' rules that explain a given: why a stolen card is disabled, and what limits a captain's
// Drones. The cards' files fill them in.
var givenRules struct{ stolen, droneLimit *engine.Rule }

func factForms() []form {
	return slices.Concat(shipFacts(), added.shipFacts, tableFacts(), cardFacts(), added.cardFacts, gameFacts())
}

func shipFacts() []form {
	return slices.Concat(
		fact(hasActiveShields, giveActiveShields,
			wording{"{ship}" + hasOrNot + "{n} (active|) shield/shields", "Any that the givens leave unaccounted for count as destroyed", "Fina has 2 active shields"}),
		fact(hasDisabledShields, giveDisabledShields,
			wording{"{ship}" + hasOrNot + "{n} disabled shield/shields", "Shields that are down but not destroyed", "Fina has 3 disabled shields"}),
		fact(hasDamage, giveDamage,
			wording{"{ship}" + hasOrNot + "{n} (damage card/cards|damage|hull damage)", "Damage cards on the ship, face up or down", "Fina has 1 damage card"}),
		fact(hasFaceUp, giveFaceUp,
			wording{"{ship}" + hasOrNot + "({n}|) {damage} (face up|faceup)", "A face-up damage card. As a given, it counts among the ship's damage cards", "Fina has Console Fire face up"},
			also("{ship}"+hasOrNot+"({n}|) (face up|faceup|) {surely-damage}")),
		fact(hasSealedCore, giveSealedCore,
			wording{"{ship} (has not <not>|has) repaired its warp core", "It has taken the action on Warp Core Breach", "Fina has repaired its warp core"}),
		fact(hasRegenerated, giveRegenerated,
			wording{"{ship} (has not <not>|has) regenerated", "It took the Regenerate action in this round, and so cannot attack", "Sphere has regenerated"}),
		fact(hasTokens, giveTokens,
			wording{"{ship}" + hasOrNot + "{n} {kind} token/tokens",
				"Evade, battle stations, scan, auxiliary power, drone or mission tokens", "Fina has 1 auxiliary power token"}),
		fact(hasDrones, giveDrones, also("{ship}"+hasOrNot+"{n} drone/drones")),
		fact(hasSkill, giveSkill, wording{"{ship}" + hasOrNot + "(|captain) skill {n}", "Its Captain Skill", "Fina has skill 7"}),
		fact(hasLock, giveLock, wording{"{ship}" + hasAOrNo + "(target|) lock [on {target}]", "A target lock", "Fina has a target lock on Enterprise"}),
		fact(isCloaked, giveCloak(greenCloak), wording{"{ship}" + isOrNot + "cloaked", "As a given, a green token and every shield disabled", "Khazara is cloaked"}),
		fact(hasCloak(greenCloak), giveCloak(greenCloak), wording{"{ship}" + hasAOrNo + "green cloak [token]", "Cloaked, and able to stay so", "Khazara has a green cloak token"}),
		fact(hasCloak(redCloak), giveCloak(redCloak), wording{"{ship}" + hasAOrNo + "red cloak [token]", "Cloaked until the End Phase", "Khazara has a red cloak token"}),
		fact(isDestroyed, giveDestroyed, wording{"{ship}" + isOrNot + "destroyed", "Destroyed, or fled from a standard game", "Fina is destroyed"}),
		fact(hasLeft, giveLeft, wording{"{ship} (has not <not>|has) (left the play area|left the table|exited|fled)", "It has flown off the table", "Fina has left the play area"}),
	)
}

func tableFacts() []form {
	return slices.Concat(
		fact(isAt, givePose, wording{"{ship}" + isOrNot + aPosition, "Where the centre of its base is, to the tolerance", "Fina is at 457, 220 facing north"}),
		fact(isAtRange, giveRange,
			wording{"{ship}" + isOrNot + "(out of range <far>|at range {range}) (of|from|to) {target}", "The range from base to base", "Fina is at range 1 of Enterprise"}),
		fact(isMarked, giveMarker,
			wording{"(a minefield <minefield>|an obstacle) is" + aPlace, "A token on the table", "an obstacle is at 300, 400"}),
		question(isInArc,
			wording{"{target}" + isOrNot + "in {ship}'s (rear <rear>|forward|front|) (|firing) arc", "In that arc, within Range 3", "Fina is in Enterprise's forward arc"}),
		question(isTouching, wording{"{ship}" + isOrNot + "touching {target}", "The bases are in contact", "Fina is touching Enterprise"}),
	)
}

func cardFacts() []form {
	return slices.Concat(
		cardFact(readyState, wording{"{subject}" + isOrNot + "(ready|enabled)", "Aboard, and not disabled", "Grappler is ready"}),
		cardFact(disabledState, wording{"{subject}" + isOrNot + "disabled", "It has a Disabled token", "Grappler is disabled"}),
		cardFact(discardedState, wording{"{subject}" + isOrNot + "discarded", "Out of the game", "Worf is discarded"}),
		cardFact(lostState, wording{"{subject}" + isOrNot + "lost", "Discarded other than for its own text, so that it scores for the opponent", "Sulan is lost"}),
		cardFact(aboardState, wording{"{subject}" + isOrNot + "(on|aboard) {target}", "That ship carries it", "Tuvok is on Sphere"}),
		cardFact(sideboardState, wording{"{subject}" + isOrNot + "(in|on) the sideboard", "It has not come aboard", "Data is in the sideboard"}),
		cardFact(deployedState, wording{"{subject}" + isOrNot + "deployed", "Its token is beside the ship", "Ablative Generator is deployed"}),
		cardFact(inEffectState,
			wording{"{subject}" + isOrNot + "in effect", "Its action was taken in this round, and the effect is still to come", "Data is in effect"}),
		cardFact(holdingState,
			wording{"{subject} (does not hold <not>|holds) {n} (damage|) card/cards", "Damage cards under an upgrade", "Borg Ablative Hull Armor holds 2 damage cards"}),
	)
}

func gameFacts() []form {
	return slices.Concat(
		fact(hasInitiative, giveInitiative,
			wording{"{player}" + hasOrNot + "(|the) initiative", "That player goes first at equal Skill", "Home has initiative"}),
		fact(isAhead, giveAhead,
			wording{"{ship}" + hasOrNot + "(|the) initiative over {target}", "That ship goes first at equal Skill", "Fina has initiative over Enterprise"}),
		question(hasWon,
			wording{"{player} (has not won <not>|wins|win|has won|have won|won|does not win <not>|have not won <not>)", "The game is over, and that player won it", "Home wins"}),
		question(hasLost, wording{"{player} (loses|lose|has lost)", "The game is over, and that player did not win it", "Visitor loses"}),
		fact(nobodyHasWon, giveNoWinner, wording{"(nobody|no one) (has won|wins)", "The game goes on, or ended with no winner", "nobody has won"}),
		question(isOver, wording{"(the|) game" + isOrNot + "over", "The game has ended", "the game is over"}),
		question(hasScore, wording{"{player} (does not have <not>|has|scores) {n} fleet point/points", "The score so far", "Home has 52 fleet points"}),
	)
}
