package grid

import (
	"embed"
	"strings"
	"sync"
)

//go:embed maps/*.map
var files embed.FS

// The built-in maps, each read when it is first asked for.
var (
	Cornered             = builtIn("cornered")
	EtiquetteAndTorture  = builtIn("etiquette-and-torture")
	KashyyykStation      = builtIn("kashyyyk-station")
	TarkinInitiativeLabs = builtIn("tarkin-initiative-labs")
)

var catalogue = []struct {
	name string
	load func() *Map
}{
	{"Cornered", Cornered},
	{"Etiquette and Torture", EtiquetteAndTorture},
	{"Kashyyyk Station", KashyyykStation},
	{"Tarkin Initiative Labs", TarkinInitiativeLabs},
}

// BuiltInNames lists the names of the built-in maps.
func BuiltInNames() []string {
	names := make([]string, len(catalogue))
	for i, entry := range catalogue {
		names[i] = entry.name
	}
	return names
}

// BuiltIn finds a built-in map by its name, or by whole words that only its name has, in any letter case.
func BuiltIn(name string) (*Map, bool) {
	words := " " + strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(name), "-", " ")), " ") + " "
	for _, entry := range catalogue {
		if strings.Contains(" "+strings.ToLower(entry.name)+" ", words) {
			return entry.load(), true
		}
	}
	return nil, false
}

func builtIn(file string) func() *Map {
	return sync.OnceValue(func() *Map {
		text, err := files.ReadFile("maps/" + file + ".map")
		if err != nil {
			panic(err)
		}
		m, err := Parse(string(text))
		if err != nil {
			panic("built-in map " + file + ": " + err.Error())
		}
		return m
	})
}
