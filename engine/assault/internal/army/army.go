package army

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/engine/assault/internal/cards"
)

var (
	armyPoints = prohibition("ia.army.points", baseRules+"Army Building",
		"An army's Deployment cards, upgrades included, cost at most 40 points.")
	armyAffiliation = prohibition("ia.army.affiliation", baseRules+"Army Building",
		"An army's Deployment cards share one affiliation: Rebel, Imperial or Mercenary.")
	armyCopies = prohibition("ia.army.copies", baseRules+"Army Building",
		"An army holds at most 1 unique card of a name, 2 copies of an elite card and 4 of a regular one.")
	armyCampaignCard = prohibition("ia.army.campaign-card", baseRules+"Army Building",
		"A Deployment card marked for the campaign alone cannot join an army.")
	neutralSkirmish = effect("ia.neutral.skirmish", droidsPack+"Neutral Deployment Cards",
		"A Neutral Deployment card may join an army of any affiliation.")
)

const usualPoints = 40

// An exception is a way in which a card's own text changes how an army is built.
type exception uint8

const (
	lowersCost exception = iota + 1
	admitsOthers
	widensDeck
)

// exceptions names the published cards that have one. We model none of them, so each only withholds a fault.
var exceptions = map[string]exception{
	"Driven by Hatred": lowersCost, "Rogue Smuggler": lowersCost, "Wookiee Avenger": lowersCost,
	"Temporary Alliance": admitsOthers, "Saska Teft": admitsOthers, "Elite Jawa Scavenger": admitsOthers,
	"Balance of the Force": widensDeck,
}

// excepted returns a card of the army that may have the exception. A community card may have any.
func (p *Player) excepted(e exception) *cards.Deployment {
	for _, group := range p.Army {
		card := group.Card
		priced := !card.Unknown.Has(cards.NoNumbers)
		if exceptions[card.Title()] == e && (e != lowersCost || !priced) || !priced && !Published(card) {
			return card
		}
	}
	return nil
}

func (j *judge) army() {
	j.armyPoints()
	j.armyAffiliation()
	for at, group := range j.player.Army {
		card := group.Card
		if slices.IndexFunc(j.player.Army, func(g Group) bool { return sameCard(g.Card, card) }) < at {
			continue
		}
		j.armyCopies(card)
		if ref := j.at(group.Line); ref.Forbids(armyCampaignCard, card.Mode == cards.CampaignOnly) {
			ref.Illegal(armyCampaignCard, "%s's army has %s, which is for the campaign only", j.player.Name, card.Title())
		}
	}
}

func (j *judge) armyPoints() {
	player, limit := j.player, cmp.Or(j.terms.Points, usualPoints)
	ref := j.at(player.Army[0].Line)
	points, sure := player.Cost()
	over := points > limit && player.excepted(lowersCost) == nil
	if over && player.rebalanced {
		ref.Unverified(armyPoints, "%s's army costs %d points as printed, but it is built with IACP costs, which we do not have",
			player.Name, points)
	} else if (sure || over) && ref.Forbids(armyPoints, over) {
		var costs []string
		for _, group := range player.Army {
			if !group.Card.Unknown.Has(cards.NoNumbers) {
				costs = append(costs, group.Card.Title()+" "+strconv.Itoa(group.Card.Cost))
			}
		}
		ref.Illegal(armyPoints, "%s's army costs %s%d points but may cost %d: %s",
			player.Name, atLeast(!sure), points, limit, strings.Join(costs, ", "))
	}
	if sure {
		return
	}
	var unknown names
	for _, group := range player.Army {
		if group.Card.Unknown.Has(cards.NoNumbers) {
			unknown.add(fullName(group.Card))
		}
	}
	ref.Unverified(armyPoints, "%s's army cannot be checked in full: we do not have the cost, affiliation or text of %s",
		player.Name, unknown)
}

func atLeast(unsure bool) string {
	if unsure {
		return "at least "
	}
	return ""
}

func (j *judge) armyAffiliation() {
	player := j.player
	ref := j.at(player.Army[0].Line)
	var count [cards.Neutral + 1]int
	own := cards.Unaffiliated
	for _, group := range player.Army {
		affiliation := group.Card.Affiliation
		if affiliation == cards.Unaffiliated || affiliation == cards.Neutral && ref.Applies(neutralSkirmish) {
			continue
		}
		if count[affiliation]++; count[affiliation] > count[own] {
			own = affiliation
		}
	}
	var strangers names
	for _, group := range player.Army {
		if card := group.Card; card.Affiliation != own && count[card.Affiliation] > 0 {
			strangers.add(card.Title() + " (" + card.Affiliation.String() + ")")
		}
	}
	if !ref.Forbids(armyAffiliation, len(strangers) > 0) {
		return
	}
	if card := player.excepted(admitsOthers); card != nil {
		ref.Unverified(armyAffiliation, "%s's %s army has %s: %s may allow that, but we do not model its text",
			player.Name, own, strangers, card.Title())
		return
	}
	ref.Illegal(armyAffiliation, "%s's %s army has %s: an army has one affiliation", player.Name, own, strangers)
}

// sameCard counts two unique cards of one name as one, whatever their subtitles.
func sameCard(a, b *cards.Deployment) bool {
	return a == b || a.Name == b.Name && (a.Elite == b.Elite || a.Unique && b.Unique)
}

func (j *judge) armyCopies(card *cards.Deployment) {
	copies, line := 0, 0
	for _, group := range j.player.Army {
		if sameCard(group.Card, card) {
			copies, line = copies+1, group.Line
		}
	}
	limit, rank := 4, "a regular"
	switch {
	case card.Unique:
		limit, rank = 1, "a unique"
	case card.Elite:
		limit, rank = 2, "an elite"
	}
	if ref := j.at(line); ref.Forbids(armyCopies, copies > limit) {
		ref.Illegal(armyCopies, "%s's army has %d copies of %s but may have %d: it is %s card",
			j.player.Name, copies, card.Title(), limit, rank).Citing(fromVillainPack(card.Pack))
	}
}
