package fleet

import (
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

// Stock cards are made up and have no text, so that a ruling can show one rule with nothing else in the way.

const everyAction = cards.Evade | cards.TargetLock | cards.Scan | cards.BattleStations | cards.Cloak | cards.SensorEcho | cards.Regenerate

func stockShip() cards.Card {
	const green, white, red = cards.Green, cards.White, cards.Red
	bank := cards.Speeds{1: green, 2: white, 3: white, 4: white}
	turn := cards.Speeds{1: white, 2: white, 3: red}
	spin := cards.Speeds{1: white, 2: white, 3: white}
	return cards.Card{
		Kind: cards.Ship, Faction: cards.Federation, Cost: 20, Attack: 3, Agility: 2, Hull: 5, Shields: 3,
		Actions: everyAction, Slots: cards.Slots{cards.Crew: 2, cards.Weapon: 2, cards.Tech: 2, cards.BorgUpgrade: 2},
		Class: &cards.Class{
			Name: "Stock Class", Front: geometry.Front90, RearArc: true,
			Dial: cards.Dial{
				geometry.Straight:  {1: green, 2: green, 3: white, 4: white, 5: white, 6: white},
				geometry.ComeAbout: {1: red, 2: red, 3: red},
				geometry.Reverse:   {1: red, 2: red},
				geometry.BankLeft:  bank, geometry.BankRight: bank,
				geometry.TurnLeft: turn, geometry.TurnRight: turn,
				geometry.SpinLeft: spin, geometry.SpinRight: spin,
			},
		},
	}
}

func stockCard(kind cards.Kind, faction cards.Faction) cards.Card {
	switch kind {
	case cards.Ship:
		return stockShip()
	case cards.Captain:
		return cards.Card{Kind: kind, Faction: faction, Skill: 1, Slots: cards.Slots{cards.Talent: 1}}
	case cards.Admiral:
		return cards.Card{Kind: kind, Faction: faction, Cost: 1, Skill: 1, SkillBonus: 1}
	case cards.Weapon:
		return cards.Card{Kind: kind, Faction: faction, Cost: 1, Attack: 3, Range: geometry.Between(geometry.Range1, geometry.Range3)}
	case cards.Resource:
		return cards.Card{Kind: kind, Cost: 1}
	default:
		return cards.Card{Kind: kind, Faction: faction, Cost: 1}
	}
}
