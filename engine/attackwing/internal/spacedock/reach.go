package spacedock

import (
	"strings"

	"example.com/umpire/engine/attackwing/internal/cards"
)

// The signs that a card's text concerns other ships. They err toward yes, which can only turn a fault into a doubt.
var (
	friendSigns = pattern(`friendly|your fleet|your (?:other )?ships\b|fleet action`)
	enemySigns  = pattern(`(?:all|each|every|2) (?:enemy|opposing) ship|(?:enemy|opposing) ships (?:within|cannot|must|roll)|opponent's (?:ships|fleet)`)
	anyoneSigns = pattern(`(?:all|every|each|any|no) (?:other )?ships?\b[^.]{0,40}(?:within|in your|at range|in the play)|minefield token|token[^.]{0,60}play area`)
	aimSigns    = pattern(`target (?:a|an|1|one|any|up to|all|every)\b|choose [^.]{0,20}ship|(?:enemy|opposing) ship`)
	useSigns    = pattern(`action:|attack:|(?:discard|disable) this|time tokens? on this`)
)

func (r *record) reach() cards.Reach {
	text := strings.ToLower(r.Ability)
	anyone := anyoneSigns().MatchString(text)
	reach := cards.Reach{
		Friends: anyone || friendSigns().MatchString(text) || r.element == "Resource" || r.element == "Admiral",
		Enemies: anyone || enemySigns().MatchString(text),
		Aimed:   aimSigns().MatchString(text),
	}
	reach.Standing = (reach.Friends || reach.Enemies) && !useSigns().MatchString(text)
	return reach
}
