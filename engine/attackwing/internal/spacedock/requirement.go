package spacedock

import (
	"slices"
	"strings"

	"example.com/umpire/engine/attackwing/internal/cards"
)

// vocabulary is the names by which card text refers to ships, keyed by their plain form.
type vocabulary struct {
	ships   map[string]string
	classes []string
}

func (d *document) vocabulary() vocabulary {
	v := vocabulary{ships: map[string]string{}}
	for _, r := range d.records {
		if r.element == "Ship" && bool(r.Unique || r.MirrorUniverseUnique) {
			v.ships[plain(r.Title)] = strings.TrimSpace(r.Title)
		}
		if class := strings.TrimSpace(r.ShipClass); class != "" && !slices.Contains(v.classes, class) {
			v.classes = append(v.classes, class)
		}
	}
	return v
}

// plain lowers the case and turns hyphens into spaces, in which cards are not consistent.
func plain(text string) string {
	return strings.Trim(strings.ReplaceAll(strings.ToLower(text), "-", " "), " .")
}

var (
	valueLimit  = pattern(` with a (hull|primary weapon)(?: value)? of (\d) or (less|greater)`)
	captainPart = pattern(`^(?:an? )?(.+?) captain(?:(?: on)?(?: assigned to)? (.+))?$`)
	withCaptain = pattern(`^(.+) with an? (.+) captain$`)
	shipNoise   = pattern(`^(?:an?|any|the) |(?: class)?(?: ship)?$`)
)

// looseNames are the ways in which cards name a class other than by part of its name.
var looseNames = map[string][]string{
	"jem'hadar battle cruiser or battleship": {"Jem'Hadar Battle Cruiser", "Jem'Hadar Battleship"},
	"galaxy, intrepid or sovereign":          {"Galaxy", "Intrepid", "Sovereign"},
	"federation shuttlecraft":                {"Shuttlecraft"},
	"federation oberth":                      {"Oberth"},
	"cardassian atr 4017":                    {"Cardassian ATR-4107"},
}

// requirement reads a description such as "a klingon captain assigned to a klingon ship". It returns nil unless it
// understands every word.
func (v vocabulary) requirement(text string) *cards.Requirement {
	r := &cards.Requirement{}
	text = readValues(r, plain(text))
	captain := ""
	if match := withCaptain().FindStringSubmatch(text); match != nil {
		text, captain = match[1], match[2]
	} else if match := captainPart().FindStringSubmatch(text); match != nil {
		captain, text = match[1], match[2]
	}
	if r.CaptainFactions = factionList(captain); captain != "" && r.CaptainFactions == nil {
		return nil
	}
	if !v.readShip(r, text) {
		return nil
	}
	return r
}

// readValues takes the conditions on a ship's printed values out of a description.
func readValues(r *cards.Requirement, text string) string {
	if match := valueLimit().FindStringSubmatch(text); match != nil {
		switch value := integer(match[2]); match[1] + " " + match[3] {
		case "hull greater":
			r.MinHull = value
		case "hull less":
			r.MaxHull = value
		case "primary weapon less":
			r.MaxAttack = value
		default:
			return text
		}
		text = strings.Replace(text, match[0], "", 1)
	}
	text, r.NoRearArc = strings.CutSuffix(text, " that does not have a rear firing arc")
	return text
}

func (v vocabulary) readShip(r *cards.Requirement, text string) bool {
	name := shipNoise().ReplaceAllString(text, "")
	if name == "" || name == "ship" {
		return true
	}
	if r.Factions = factionList(name); r.Factions != nil {
		return true
	}
	if r.Classes = looseNames[name]; r.Classes != nil {
		return true
	}
	for _, class := range v.classes {
		if at := strings.Index(plain(class), name); at >= 0 && len(plain(class)) == len(class) {
			if strings.HasPrefix(text, "the ") {
				break
			}
			r.Classes = []string{class[at : at+len(name)]}
			return true
		}
	}
	r.Ship = v.ships[name]
	return r.Ship != ""
}

// factionList reads "klingon or romulan". It returns nil unless every name is a faction.
func factionList(text string) []cards.Faction {
	var list []cards.Faction
	for name := range strings.SplitSeq(text, " or ") {
		faction := cards.FactionNamed(name)
		if faction == cards.NoFaction {
			return nil
		}
		list = append(list, faction)
	}
	return list
}
