package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// These benchmarks time the built program as a whole process, beside pgn-extract. docs/speed.md has the figures.
//
//	go test ./cmd/umpire -run '^$' -bench Process -benchtime 5x

// usage is what one process cost.
type usage struct {
	wall, cpu time.Duration
	peakMiB   float64
}

// measure runs a command under GNU time. The kernel's own figure for a child starts at the size of its parent.
func measure(b *testing.B, out io.Writer, command ...string) usage {
	b.Helper()
	peak := filepath.Join(b.TempDir(), "peak")
	cmd := exec.Command("/usr/bin/time", append([]string{"-f", "%M", "-o", peak}, command...)...)
	cmd.Stdout = out
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%v: %v", command, err)
	}
	u := usage{wall: time.Since(start), cpu: cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()}
	text, _ := os.ReadFile(peak)
	kib, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	if err != nil {
		b.Fatal(err)
	}
	u.peakMiB = kib / 1024
	return u
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// rig is the built program and a folder for its input.
type rig struct {
	umpire, dir string
}

func (r rig) write(b *testing.B, name string, content []byte) string {
	b.Helper()
	path := filepath.Join(r.dir, name)
	if err := os.WriteFile(path, content, 0o644); err != nil {
		b.Fatal(err)
	}
	return path
}

func (r rig) simulate(b *testing.B, games int, missions ...string) (logs []byte) {
	b.Helper()
	for _, mission := range missions {
		flag := "--mission"
		if mission == "Attack Wing" {
			flag = "--game"
		}
		out, err := exec.Command(r.umpire, "simulate", flag, mission, "--games", fmt.Sprint(games), "--seed", "1").Output()
		if err != nil {
			b.Fatal(err)
		}
		logs = append(logs, out...)
	}
	return logs
}

// repeated writes copies of some logs, each game under a title of its own so that none is taken for a duplicate.
func (r rig) repeated(b *testing.B, name string, logs []byte, copies int) string {
	b.Helper()
	file, err := os.Create(filepath.Join(r.dir, name))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	for i := range copies {
		if _, err := file.Write(bytes.ReplaceAll(logs, []byte("\ntitle: "), fmt.Appendf(nil, "\ntitle: %d ", i))); err != nil {
			b.Fatal(err)
		}
	}
	return file.Name()
}

func (r rig) verify(b *testing.B, out io.Writer, log string, jobs int) usage {
	b.Helper()
	return measure(b, out, r.umpire, "verify", "--format", "json", "--jobs", fmt.Sprint(jobs), log)
}

func (r rig) events(b *testing.B, log string) (events float64) {
	b.Helper()
	var out bytes.Buffer
	r.verify(b, &out, log, 1)
	for lines := bufio.NewScanner(&out); lines.Scan(); {
		var report struct{ Events float64 }
		if err := json.Unmarshal(lines.Bytes(), &report); err != nil {
			b.Fatal(err)
		}
		events += report.Events
	}
	return events
}

func BenchmarkProcess(b *testing.B) {
	r := rig{dir: b.TempDir()}
	r.umpire = filepath.Join(r.dir, "umpire")
	if out, err := exec.Command("go", "build", "-o", r.umpire, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	wing := r.simulate(b, 334, "Attack Wing", "Deadlock", "Operation Fort Knox")
	assault := r.simulate(b, 100, "Cornered", "Etiquette and Torture", "Rogue AI", "Abandoned Research", "True Data", "Heavy Firepower")
	tenThousand := r.repeated(b, "10000.game", wing, 10)
	b.Run("AttackWing", func(b *testing.B) { r.besidePeer(b, tenThousand) })
	b.Run("ImperialAssault", func(b *testing.B) { r.besidePeer(b, r.repeated(b, "assault.game", assault, 5)) })
	b.Run("TwoCores", func(b *testing.B) { r.twoCores(b, tenThousand) })
	b.Run("TenTimesTheGames", func(b *testing.B) { r.tenfold(b, tenThousand, r.repeated(b, "100000.game", wing, 100)) })
	b.Run("TenTimesTheLength", func(b *testing.B) {
		r.tenfold(b, r.write(b, "long.game", longGames(900)), r.write(b, "longer.game", longGames(9_000)))
	})
	b.Run("OneLog", func(b *testing.B) {
		for _, log := range []struct{ name, mission string }{{"wing", "Deadlock"}, {"assault", "Cornered"}} {
			path := r.write(b, log.name+".game", r.simulate(b, 1, log.mission))
			var walls []float64
			for range 10 * b.N {
				walls = append(walls, measure(b, nil, r.umpire, "verify", path).wall.Seconds()*1000)
			}
			b.ReportMetric(median(walls), log.name+"-ms")
		}
	})
}

// besidePeer runs the two programs by turns, so that a busy moment slows both.
func (r rig) besidePeer(b *testing.B, log string) {
	const copies, movesInEach = 100, 19_722
	peer, err := exec.LookPath("pgn-extract")
	if err != nil {
		peer, err = exec.LookPath("/usr/games/pgn-extract")
	}
	games, readErr := os.ReadFile("../../../shared/data/chess-games.pgn")
	if err != nil || readErr != nil {
		b.Skip("needs pgn-extract and ../shared/data/chess-games.pgn")
	}
	pgn := r.write(b, "games.pgn", bytes.Repeat(append(games, '\n'), copies))
	events := r.events(b, log)
	var ours, theirs []float64
	for b.Loop() {
		theirs = append(theirs, copies*movesInEach/measure(b, nil, peer, "-r", "--quiet", pgn).cpu.Seconds())
		ours = append(ours, events/r.verify(b, nil, log, 1).cpu.Seconds())
	}
	b.ReportMetric(median(ours), "events/cpu-s")
	b.ReportMetric(median(theirs), "moves/cpu-s")
	b.ReportMetric(median(ours)/median(theirs), "times-peer")
}

// twoCores sends the output to a file, since a reader on a pipe would take part of the second core.
func (r rig) twoCores(b *testing.B, log string) {
	run := func(jobs int) (float64, []byte) {
		out, err := os.Create(filepath.Join(r.dir, "out.json"))
		if err != nil {
			b.Fatal(err)
		}
		defer out.Close()
		wall := r.verify(b, out, log, jobs).wall.Seconds()
		written, err := os.ReadFile(out.Name())
		if err != nil {
			b.Fatal(err)
		}
		return wall, written
	}
	var gains []float64
	for b.Loop() {
		one, wanted := run(1)
		two, got := run(2)
		if gains = append(gains, one/two); !bytes.Equal(wanted, got) {
			b.Fatal("two jobs gave other output than one")
		}
	}
	b.ReportMetric(median(gains), "times-one-core")
}

// tenfold uses the text format, which has the most to remember.
func (r rig) tenfold(b *testing.B, small, large string) {
	var ratios, peaks, largePeaks []float64
	for b.Loop() {
		once, tenTimes := measure(b, nil, r.umpire, "verify", small), measure(b, nil, r.umpire, "verify", large)
		ratios = append(ratios, tenTimes.cpu.Seconds()/once.cpu.Seconds())
		peaks, largePeaks = append(peaks, once.peakMiB), append(largePeaks, tenTimes.peakMiB)
	}
	b.ReportMetric(median(ratios), "times-the-cpu")
	b.ReportMetric(slices.Max(peaks), "peak-MiB")
	b.ReportMetric(slices.Max(largePeaks), "tenfold-peak-MiB")
}

// longGames is twenty games of two ships that never meet, enough for the process's start not to count.
func longGames(rounds int) []byte {
	var b bytes.Buffer
	for game := range 20 {
		fmt.Fprintf(&b, "game: Attack Wing\ntable: %d\nplayer: Home\nship: A = U.S.S. Enterprise-D\nplayer: Visitor\nship: B = Fina Prime\ncaptain: Vidiian Commander\n", game)
		for round := 1; round <= rounds; round++ {
			fmt.Fprintf(&b, "round %d\nA moves 2 straight\nA evades\nB moves 2 straight\n", round)
		}
	}
	return b.Bytes()
}
