package spacedock

import (
	"slices"
	"strings"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

type classRecord struct {
	ID                string `xml:"Id"`
	Name              string
	FrontArc, RearArc number
	Maneuvers         []struct {
		Speed  int    `xml:"speed,attr"`
		Kind   string `xml:"kind,attr"`
		Colour string `xml:"color,attr"`
	} `xml:"Maneuvers>Maneuver"`
}

var bearings = map[string]geometry.Bearing{
	"straight": geometry.Straight, "about": geometry.ComeAbout,
	"left-bank": geometry.BankLeft, "right-bank": geometry.BankRight,
	"left-turn": geometry.TurnLeft, "right-turn": geometry.TurnRight,
	"left-spin": geometry.SpinLeft, "right-spin": geometry.SpinRight,
}

var colours = map[string]cards.Colour{"green": cards.Green, "white": cards.White, "red": cards.Red}

// oversized are the classes that stand on the large base.
var oversized = []string{"Borg Cube", "Nor Class Orbital Space Station"}

var frontArcs = map[number]geometry.Arc{0: geometry.AllRound, 90: geometry.Front90, 180: geometry.Front180}

// classIndex finds a class by its id or, for the first of that name, by its name.
type classIndex map[string]*cards.Class

func (d *document) shipClasses() classIndex {
	index := classIndex{}
	for _, r := range d.classes {
		class := r.class()
		index[strings.TrimSpace(r.ID)] = class
		if index[class.Name] == nil {
			index[class.Name] = class
		}
	}
	return index
}

func (r classRecord) class() *cards.Class {
	class := namedClass(strings.TrimSpace(r.Name))
	class.Front, class.RearArc = frontArcs[r.FrontArc], r.RearArc > 0
	for _, m := range r.Maneuvers {
		bearing, known := bearings[m.Kind]
		speed := m.Speed
		if speed < 0 {
			bearing, speed = geometry.Reverse, -speed
		}
		if known && (geometry.Maneuver{Speed: speed, Bearing: bearing}).HasTemplate() {
			class.Dial[bearing][speed] = colours[m.Colour]
		}
	}
	return class
}

func namedClass(name string) *cards.Class {
	return &cards.Class{
		Name: name, Front: geometry.Front90, Oversized: slices.Contains(oversized, name),
		Small: strings.Contains(name, "Shuttle") || strings.Contains(name, "Squadron"),
	}
}

func (index classIndex) of(ship *record) *cards.Class {
	class := index[ship.ShipClass]
	if ship.ClassID != "" && index[ship.ClassID] != nil {
		class = index[ship.ClassID]
	}
	if class == nil {
		class = namedClass(ship.ShipClass)
	}
	if ship.Has360Arc && class.Front != geometry.AllRound {
		allRound := *class
		allRound.Front = geometry.AllRound
		return &allRound
	}
	return class
}
