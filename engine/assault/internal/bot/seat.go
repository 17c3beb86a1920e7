package bot

import (
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/play"
)

// A mission is what the players know of one.
type mission struct {
	muster func(*players)
	// errands offers a figure the goals that the mission gives it, beyond fighting.
	errands func(p *players, id play.ID, consider func(goal))
}

const cornered, etiquette = "Cornered", "Etiquette and Torture"

var missions map[string]mission

func init() {
	elites := []string{"Elite Stormtrooper", "Elite Imperial Officer", "Elite Probe Droid", "Elite E-Web Engineer", "Elite Royal Guard"}
	missions = map[string]mission{
		cornered:  {musterCampaign(append(elites, "Royal Guard", "Stormtrooper", "Imperial Officer")...), corneredErrands},
		etiquette: {musterCampaign(append(elites, "Probe Droid", "Stormtrooper", "E-Web Engineer")...), etiquetteErrands},
	}
}

// Seat implements engine.Simulator.
func Seat(name string, random *rand.Rand) (engine.Players, error) {
	played, known := missions[name]
	if !known {
		return nil, engine.Unknown("mission", name, slices.Sorted(maps.Keys(missions)))
	}
	p := &players{random: random, mission: name, m: &play.Match{}, trial: &play.Match{}, goals: map[play.ID]goal{}}
	for seat := range p.tempers {
		p.tempers[seat] = temper{zeal: pick(random, []float64{0.1, 0.8, 1, 1}), duty: pick(random, []float64{-8, 3, 12, 12})}
	}
	p.write("game", "Imperial Assault")
	if name != "" {
		p.write("mission", name)
	}
	if p.chance(0.25) {
		p.write("rules", "original")
	}
	played.muster(p)
	return p, nil
}

func (p *players) write(key, value string) { p.header = append(p.header, key+": "+value) }
