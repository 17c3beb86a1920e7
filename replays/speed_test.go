package replays_test

import (
	"cmp"
	"os"
	"slices"
	"testing"

	"example.com/umpire/replays"
)

// BenchmarkVerify is for profiling. LOGS names other logs than the examples.
func BenchmarkVerify(b *testing.B) {
	logs := slices.Collect(replays.Logs([]string{cmp.Or(os.Getenv("LOGS"), "examples")}, nil))
	events := 0
	b.ReportAllocs()
	for b.Loop() {
		for _, log := range logs {
			events += replays.Verify(log, replays.Options{}).Events
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(events), "ns/event")
}
