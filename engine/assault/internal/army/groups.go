package army

import (
	"fmt"
	"slices"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	neutralCampaign = prohibition("ia.neutral.campaign", droidsPack+"Neutral Deployment Cards",
		"A campaign has no place for Neutral Deployment cards.")
	groupsSkirmishCard = prohibition("ia.groups.skirmish-card", baseRules+"Deployment Cards",
		"Skirmish upgrades, and other Deployment cards marked for the skirmish alone, stay out of a campaign.")
	groupsAffiliation = prohibition("ia.groups.affiliation", baseRules+"Open Groups",
		"Open groups are Imperial or Mercenary cards.")
	groupsVillain = prohibition("ia.groups.villain", baseRules+"Villains",
		"A unique card can be an open group only once the Empire has earned it as a villain.")
	groupsSupply = prohibition("ia.groups.supply", baseRules+"Open Groups",
		"Open groups come from the cards that are left in the box once the initial and reserved groups are taken out.")
)

func (j *judge) openGroups() {
	if !j.Open.Stated() {
		return
	}
	open, rule := j.Open.Cards, j.terms.GroupsRule
	if ref := j.at(j.Open.Line); rule != nil && ref.Forbids(rule, len(open) != j.terms.OpenGroups) {
		ref.Illegal(rule, "%s chose %s, but %s has %d",
			j.player.Name, phrase.Count(len(open), "open group", "open groups"), j.terms.Mission, j.terms.OpenGroups)
	}
	for at, card := range open {
		ref := j.at(j.Open.Line)
		if slices.Index(open, card) < at || !j.campaignCard(card, "an open group") {
			continue
		}
		if ref.Forbids(groupsAffiliation, card.Affiliation == cards.Rebel) {
			ref.Illegal(groupsAffiliation, "%s chose %s as an open group, but it is a Rebel card", j.player.Name, card.Title())
			continue
		}
		if j.supply(card); card.Unique && !ref.Accused() {
			j.villain(card)
		}
	}
}

// campaignCard reports whether a card is known and may be used in a campaign at all.
func (j *judge) campaignCard(card *cards.Deployment, role string) bool {
	switch ref, neutral := j.ref, card.Affiliation == cards.Neutral; {
	case ref.Forbids(neutralCampaign, neutral):
		ref.Illegal(neutralCampaign, "%s chose %s as %s, but it is Neutral: Neutral cards cannot be used in a campaign",
			j.player.Name, card.Title(), role)
	case ref.Forbids(groupsSkirmishCard, card.Mode == cards.SkirmishOnly || card.Upgrade):
		ref.Illegal(groupsSkirmishCard, "%s chose %s as %s, but it is for the skirmish only", j.player.Name, card.Title(), role)
	case card.Unknown.Has(cards.NoNumbers):
		ref.Unverified(groupsAffiliation, `Whether %s can be %s cannot be checked: we do not have that card; a "figure:" line can define it`,
			card.Title(), role)
	default:
		return true
	}
	return false
}

func (j *judge) supply(card *cards.Deployment) {
	rule, copies := groupsSupply, card.Copies
	if pack := fromVillainPack(card.Pack); pack != nil {
		rule = pack
	}
	if card.Unique {
		copies = 1
	}
	if copies == 0 {
		return
	}
	open, taken := countOf(j.Open.Cards, card), countOf(j.Initial.Cards, card)+countOf(j.Reserved.Cards, card)
	if !j.ref.Forbids(rule, open+taken > copies) {
		return
	}
	used := ""
	if taken > 0 {
		used = fmt.Sprintf(", and the mission's own groups take %d", taken)
	}
	j.ref.Illegal(rule, "%s put %s of %s among the open groups, but had %d left: the supply holds %d%s",
		j.player.Name, phrase.Count(open, "copy", "copies"), card.Title(), max(copies-taken, 0), copies, used).Citing(j.terms.GroupsRule)
}

func (j *judge) villain(card *cards.Deployment) {
	if !j.Villains.Stated() {
		j.ref.Unverified(groupsVillain, `%s can be an open group only if %s has earned it, and no "villains:" line says so`,
			card.Title(), j.player.Name)
	} else if j.ref.Forbids(groupsVillain, !slices.Contains(j.Villains.Cards, card)) {
		j.ref.Illegal(groupsVillain, "%s chose %s as an open group without having earned it as a villain", j.player.Name, card.Title())
	}
}
