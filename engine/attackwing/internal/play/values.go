package play

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
	"example.com/umpire/engine/internal/phrase"
)

var (
	phaseWords = phrase.NewVocabulary[phase]("phase").
			Add(activationPhase, "activation phase", "activation").Add(combatPhase, "combat phase", "combat").
			Add(endPhase, "end phase").Add(planningPhase, "planning phase", "planning").Add(endOfRound, "end of round", "round ends")
	tokenWords = phrase.NewVocabulary[token]("token").
			Add(evadeToken, "evade", "evasion", "evasive maneuvers").Add(stationsToken, "battle stations", "battlestations", "stations").
			Add(scanToken, "scan").Add(powerToken, "auxiliary power", "aux power", "auxiliary", "aux").
			Add(droneToken, "drone").Add(missionToken, "mission")
	sideWords = phrase.NewVocabulary[geometry.Side]("side").Add(geometry.Left, "left", "port").Add(geometry.Right, "right", "starboard")
	edgeWords = phrase.NewVocabulary[geometry.Edges]("edge").
			Add(geometry.North, "north").Add(geometry.East, "east").Add(geometry.South, "south").Add(geometry.West, "west").
			Add(geometry.North|geometry.East, "north and east", "north east", "northeast", "east and north").
			Add(geometry.North|geometry.West, "north and west", "north west", "northwest", "west and north").
			Add(geometry.South|geometry.East, "south and east", "south east", "southeast", "east and south").
			Add(geometry.South|geometry.West, "south and west", "south west", "southwest", "west and south")
	compass = phrase.NewVocabulary[float64]("facing").
		Add(0, "north", "n").Add(45, "northeast", "north east", "ne").Add(90, "east", "e").Add(135, "southeast", "south east", "se").
		Add(180, "south", "s").Add(225, "southwest", "south west", "sw").Add(270, "west", "w").Add(315, "northwest", "north west", "nw")
	faceWords = phrase.NewVocabulary[face]("die face").
			Add(hit, "hit").Add(blank, "blank").Add(stations, "stations").Add(evade, "evade").Add(crit, "crit").
			Add(hit, "hits").Add(blank, "blanks", "miss", "misses").Add(evade, "evades", "evasion", "evasions").
			Add(crit, "crits", "critical", "criticals").Add(stations, "station", "battlestations", "special", "specials", "bs")
)

func valueSlots() []slot {
	return []slot{
		numberSlot("n", func(e *sentence) *int { return &e.number }),
		numberSlot("n2", func(e *sentence) *int { return &e.secondNumber }),
		rangeSlot("range", func(e *sentence) *geometry.Ranges { return &e.bands }),
		rangeSlot("range2", func(e *sentence) *geometry.Ranges { return &e.secondBands }),
		vocabularySlot("phase", phaseWords, func(e *sentence) *phase { return &e.phase }),
		vocabularySlot("kind", tokenWords, func(e *sentence) *token { return &e.token }),
		vocabularySlot("side", sideWords, func(e *sentence) *geometry.Side { return &e.side }),
		vocabularySlot("edge", edgeWords, func(e *sentence) *geometry.Edges { return &e.edges }),
		facesSlot("from", func(e *sentence) *faces { return &e.from }),
		facesSlot("to", func(e *sentence) *faces { return &e.to }),
		lengthSlot("x", func(e *sentence) (*float64, *bool) { return &e.pose.X, &e.placed }),
		lengthSlot("y", func(e *sentence) (*float64, *bool) { return &e.pose.Y, &e.placed }),
		{Name: "round", Label: "N", MaxWords: 1, Fits: phrase.Numeric, Read: readRound, Write: writeRound},
		{Name: "facing", MaxWords: 2, Read: readFacing, Write: writeFacing},
		{Name: "slide", Label: "MM (forward | back)", MaxWords: 3, Read: readSlide, Write: writeSlide},
		{Name: "maneuver", MaxWords: 7, Read: readManeuver, Write: func(_ *Match, e *sentence) (string, bool) { return e.maneuver.String(), true }},
		{Name: "damage", MaxWords: 4, Read: readDamage, Write: func(_ *Match, e *sentence) (string, bool) { return e.damage.String(), e.damageNamed }},
		// Where the words could as well be an upgrade's name, a misprint should not be reported as a damage card's.
		{Name: "surely-damage", Label: "DAMAGE", MaxWords: 4, Fits: isDamage, Read: readDamage, Write: func(*Match, *sentence) (string, bool) { return "", false }},
		{Name: "draws", Label: "DAMAGE", Read: readDraws, Write: writeDraws},
	}
}

func readRound(_ *Match, words phrase.Words, e *sentence) (err error) {
	if e.number, err = readNumber(words); err == nil && e.number == 0 {
		return errors.New("the first round is round 1")
	}
	return err
}

func writeRound(_ *Match, e *sentence) (string, bool) { return strconv.Itoa(e.number), true }

var keyAnd, keyBattle, keyCritical = phrase.KeyOf("and"), phrase.KeyOf("battle"), phrase.KeyOf("critical")

func facesSlot(name string, field func(*sentence) *faces) slot {
	return slot{
		Name: name, Label: "FACES",
		Read: func(_ *Match, words phrase.Words, e *sentence) error { return field(e).read(words) },
		Write: func(_ *Match, e *sentence) (string, bool) {
			var names []string
			for _, f := range field(e).all() {
				names = append(names, f.String())
			}
			return strings.Join(names, ", "), len(names) > 0
		},
	}
}

// read takes "hit, hit, blank" or "2 hits and a blank".
func (f *faces) read(words phrase.Words) error {
	count, counted := 1, false
	for i := 0; i < len(words); i++ {
		key := words[i].Key
		if key == phrase.Comma || key == keyAnd || key == keyBattle {
			continue
		}
		shown, ok := faceWords.Find(words[i : i+1])
		if !ok {
			n, isNumber := words[i : i+1].Number()
			if !isNumber || counted || i == len(words)-1 {
				_, err := faceWords.Read(words[i : i+1])
				return err
			}
			count, counted = n, true
			continue
		}
		if next, _ := faceWords.Find(words[i+1 : min(i+2, len(words))]); key == keyCritical && next == hit {
			i++
		}
		if f.n+count > maxDice {
			return fmt.Errorf("a roll can have %d dice at most", maxDice)
		}
		for range count {
			f.list[f.n] = shown
			f.n++
		}
		count, counted = 1, false
	}
	if f.n == 0 || counted {
		return fmt.Errorf("%s names no die face: write hit, crit, stations, blank or evade", phrase.Quote(words.String()))
	}
	return nil
}

// maxLength bounds a coordinate, in millimetres.
const maxLength = 10000

func isDecimal(words phrase.Words) bool {
	_, ok := words.Decimal()
	return ok
}

func lengthSlot(name string, field func(*sentence) (*float64, *bool)) slot {
	return slot{
		Name: name, MaxWords: 1, Fits: isDecimal,
		Read: func(_ *Match, words phrase.Words, e *sentence) error {
			length, set := field(e)
			if *length, *set = words.Decimal(); math.Abs(*length) > maxLength {
				return fmt.Errorf("a coordinate is in millimetres, and can be %d at most", maxLength)
			}
			return nil
		},
		Write: func(_ *Match, e *sentence) (string, bool) {
			length, set := field(e)
			return exact(*length), *set
		},
	}
}

// exact writes a number so that it reads back the same, and rounded writes it for a person.
func exact(x float64) string   { return strconv.FormatFloat(x+0, 'f', -1, 64) }
func rounded(x float64) string { return exact(math.Round(x*10)/10 + 0) }

func readFacing(_ *Match, words phrase.Words, e *sentence) (err error) {
	words, _ = words.CutSuffix("degrees")
	degrees, ok := words.Decimal()
	if !ok {
		degrees, err = compass.Read(words)
	}
	e.pose.Facing, e.faced = geometry.Normalize(degrees), true
	return err
}

func writeFacing(_ *Match, e *sentence) (string, bool) {
	return facingText(e.pose.Facing, exact), e.faced
}

func facingText(degrees float64, number func(float64) string) string {
	if word := compass.Text(degrees); word != "" {
		return word
	}
	return number(degrees)
}

func poseText(pose geometry.Pose) string {
	return rounded(pose.X) + ", " + rounded(pose.Y) + " facing " + facingText(pose.Facing, rounded)
}

var slideWords = phrase.NewVocabulary[float64]("direction").Add(1, "forward", "forwards").Add(-1, "back", "backward", "backwards")

func readSlide(_ *Match, words phrase.Words, e *sentence) error {
	length, ok := words[:1].Decimal()
	sign, signed := slideWords.Find(words[len(words)-1:])
	if !ok || !signed || math.Abs(length) > maxLength {
		return fmt.Errorf("a slide is written \"10 forward\" or \"10 back\", not %s", phrase.Quote(words.String()))
	}
	e.slide, e.slid = length*sign, true
	return nil
}

func writeSlide(_ *Match, e *sentence) (string, bool) {
	return exact(math.Abs(e.slide)) + " " + slideWords.Text(math.Copysign(1, e.slide+0)), e.slid
}

var damageNames = sync.OnceValue(func() *phrase.Names[cards.Damage] {
	var names phrase.Names[cards.Damage]
	for kind := range cards.Damage(cards.DamageKinds) {
		names.Add(phrase.NewName(kind.String()), kind)
	}
	return &names
})

var articles = phrase.NewVocabulary[bool]("article").Add(true, "a", "an", "its")

func withoutArticle(words phrase.Words) phrase.Words {
	if len(words) > 1 && articles.Has(words[:1]) {
		return words[1:]
	}
	return words
}

func isDamage(words phrase.Words) bool {
	var room [cards.DamageKinds]cards.Damage
	found, _ := damageNames().Best(room[:0], withoutArticle(words))
	return len(found) == 1
}

func findDamage(words phrase.Words) (cards.Damage, error) {
	return damageNames().Find("damage card", withoutArticle(words))
}

func readDamage(_ *Match, words phrase.Words, e *sentence) (err error) {
	e.damage, err = findDamage(words)
	e.damageNamed = true
	return err
}

func readDraws(_ *Match, words phrase.Words, e *sentence) error {
	for rest := words; len(rest) > 0; e.draws++ {
		var item phrase.Words
		if item, rest = rest.CutItem(); e.draws == maxDraws {
			return fmt.Errorf("a line can draw %d cards at most", maxDraws)
		}
		kind, err := findDamage(item)
		if err != nil {
			return err
		}
		e.drawn[e.draws] = kind
	}
	return nil
}

func writeDraws(_ *Match, e *sentence) (string, bool) {
	var names []string
	for _, kind := range e.drawn[:e.draws] {
		names = append(names, kind.String())
	}
	return strings.Join(names, ", "), true
}
