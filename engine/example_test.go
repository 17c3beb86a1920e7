package engine_test

import (
	"fmt"
	"log"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing"
)

// Judge asks whether a sentence would be legal, without playing it.
func ExampleAudit_Judge() {
	audit, err := engine.NewAudit(attackwing.Game(), []engine.Field{
		{Line: 1, Key: "player", Value: "Home"},
		{Line: 2, Key: "ship", Value: "Enterprise = U.S.S. Enterprise-D"},
		{Line: 3, Key: "player", Value: "Visitor"},
		{Line: 4, Key: "ship", Value: "Fina = Fina Prime"},
		{Line: 5, Key: "captain", Value: "Vidiian Commander"},
	}, engine.Config{})
	if err != nil {
		log.Fatal(err)
	}
	for i, line := range []string{"round 2", "given Enterprise is grappled by Fina"} {
		if err := audit.Read(6+i, line); err != nil {
			log.Fatal(err)
		}
	}
	for _, move := range []string{"Enterprise moves 2 straight", "Enterprise moves 3 straight"} {
		findings, err := audit.Judge(move)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(move, "-", engine.VerdictOf(findings))
	}
	// Output:
	// Enterprise moves 2 straight - legal
	// Enterprise moves 3 straight - illegal
}

func ExampleChanges() {
	before := []engine.Fact{{Subject: "Fina", Aspect: "active shields", Value: "3"}, {Subject: "Fina", Aspect: "evade tokens", Value: "1"}}
	after := []engine.Fact{{Subject: "Fina", Aspect: "active shields", Value: "2"}}
	for _, change := range engine.Changes(before, after) {
		fmt.Printf("%s: %q to %q\n", change.Aspect, change.From, change.To)
	}
	// Output:
	// active shields: "3" to "2"
	// evade tokens: "1" to ""
}
