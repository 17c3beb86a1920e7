package play

import "example.com/umpire/engine"

// The other words in which a log may put an option: its names, and a wording for each value.
func init() {
	type values = map[string]string
	alias := func(o *engine.Option, synonyms values, names ...string) { o.Aliases, o.Synonyms = names, synonyms }

	alias(distanceTolerance, nil, "distance tolerance", "position tolerance")
	alias(secondGrapple, values{"replaces the old": "replaces the first", "replace": "replaces the first",
		"keeps the first": "is not made", "not allowed": "is not made", "forbidden": "is not made"}, "new grapple", "grappling a second ship")
	alias(twoGrapples, values{"stacks": "penalties stack", "cumulative": "penalties stack"}, "two red tokens", "grapple penalties")
	alias(breakFreeRegenerated, nil, "break free after regenerating")
	alias(divergenceOrder, values{"before shields are raised": "before shields", "after shields are raised": "after shields"},
		"subspace divergence", "divergence order", "divergence timing", "divergence roll")
	alias(emptySupply, values{"roll": "still roll", "skip the roll": "no roll"}, "tokens run out", "token supply")
	alias(sideboardConditions, values{"ignored": "waived", "enforced": "apply"})
	alias(mutualDestruction, values{"draw": "undecided"}, "both ships destroyed", "both ships die together")
	alias(awayTeamCards, values{"any upgrades": "any upgrade", "all upgrades": "any upgrade", "only crew": "crew only"}, "away team upgrades")
	alias(disabledAwayTeam, nil, "sending a disabled card", "send disabled cards")
	alias(earlyKill, values{"federation failure": "federation fails", "borg wins": "borg win", "continue": "play on"},
		"sphere destroyed without the coil")
	alias(splitTokens, values{"both rolls": "whole attack", "per roll": "one roll", "shared": "whole attack"}, "tokens on a split", "split attack tokens")
	alias(armorCover, values{"any damage": "all damage", "absorbs all damage": "all damage", "when defending": "attacks only"},
		"hull armour", "borg ablative hull armor")
}
