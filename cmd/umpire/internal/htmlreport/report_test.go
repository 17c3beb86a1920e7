package htmlreport_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	event     = "testdata/event"
	gameNames = "#games tbody th a"
	sentence  = ".replay .sentence"
)

func game(number int) string { return fmt.Sprintf(`#games a[href="#game-%d"]`, number) }

func TestTheSummaryHasARowForEachGame(t *testing.T) {
	p := open(t, report(t, event, "--without", "aw.grapple.speed"), desktop)
	p.shows("h1", "Made-up Open")
	p.shows(".tile", "2 illegal", "1 unreadable", "0 unverified", "1 legal")
	p.shows("#games .verdict .tag", "illegal", "illegal", "legal", "unreadable")
	p.shows("#by-rule tbody th", "aw.attack.dice", "ia.move.points")
	p.shows("#by-player tbody th", "North", "Red")
	p.shows("#overview header p:has(.note)", "changed for this audit aw.grapple.speed is switched off.")
}

func TestFilters(t *testing.T) {
	p := open(t, report(t, event), desktop)
	p.click(".tile.illegal")
	p.shows(gameNames, "Table 1", "Table 2")
	p.do(chromedp.SendKeys(chromedp.CSS("[name=search]"), "zoe corner"))
	p.shows(gameNames, "Table 2")
	p.shows("#shown", "1 of 4 shown")
	p.click(`#by-rule [data-value="aw.attack.dice"]`)
	p.shows(gameNames, "Table 1")
	p.click("[type=reset]")
	p.shows(gameNames, "Table 1", "Table 2", "Table 3", "Table 4")
}

func TestAReplayStepsByKeyButtonSliderAndLine(t *testing.T) {
	p := open(t, report(t, event), desktop)
	p.click(game(1))
	p.shows(sentence, "Enterprise rolls hit, hit, blank, blank, blank, blank")
	p.press(kb.ArrowLeft)
	p.shows(sentence, "Enterprise attacks Fina")
	p.shows(".ruling-here")
	p.press(kb.Home + kb.ArrowRight)
	p.shows(".log [aria-current] bdi", "round 2")
	p.press("n")
	p.shows(".ruling-here .tag", "illegal")
	p.click("[data-move=end]")
	p.shows(sentence, "end phase")
	p.click(`.log [data-line="10"]`)
	p.shows(sentence, "activation phase")
	p.do(chromedp.Focus(chromedp.CSS("[type=range]")), chromedp.KeyEvent(kb.ArrowUp))
	p.shows(sentence, "given Enterprise is at 450, 520 facing south")
}

func TestGoingBackShowsWhatGoingForwardDid(t *testing.T) {
	p := open(t, report(t, event), desktop)
	for _, number := range []int{1, 2} {
		p.click(game(number))
		p.shows(".ruling-here .tag", "illegal")
		p.press(kb.Home)
		look := func() string {
			return evaluate[string](p, `[".board:not([hidden])", ".state"].map(part => document.querySelector(part)?.innerHTML).join()`)
		}
		var forward []string
		for range evaluate[int](p, `+document.querySelector("[type=range]").max`) {
			forward = append(forward, look())
			p.press(kb.ArrowRight)
		}
		for i, want := range slices.Backward(forward) {
			if p.press(kb.ArrowLeft); look() != want {
				t.Errorf("game %d, step %d is different on the way back", number, i)
			}
		}
		p.do(chromedp.NavigateBack())
	}
}

func TestShipsAreDrawnWithTheirArcsAndPaths(t *testing.T) {
	p := open(t, report(t, event), desktop)
	p.click(game(1))
	p.click(`.log [data-line="14"]`)
	p.shows(`.board .ship:has(.arc) text`, "Enterprise", "Fina")
	p.shows(".board > svg .edge", "last move")
	// 2 straight and one base length is 120 mm, and the picture's y runs down from the north edge of 914 mm.
	if got := evaluate[string](p, `document.querySelector(".ship[data-name=Enterprise]").getAttribute("transform")`); !strings.HasPrefix(got, "translate(450 514") {
		t.Errorf("Enterprise is drawn at %s", got)
	}
}

func TestTheGridIsDrawnWithItsDoorsAndTheSightLine(t *testing.T) {
	p := open(t, report(t, event), desktop)
	p.click(game(2))
	p.click(`.log [data-line="21"]`)
	p.shows(".board > svg .open-door", "north-west door")
	p.shows(".board > svg .sight", "line of attack")
	p.shows(`.board [data-name="Stormtrooper 1"] text`, "St1")
	p.click(`.log [data-line="24"]`)
	p.shows(".board > svg .sight")
}

func TestALogWithoutCoordinatesGetsTheStateAndNoBoard(t *testing.T) {
	p := open(t, report(t, event), desktop)
	p.click(game(3))
	p.shows(sentence, "ship: Fina = Fina Prime")
	p.press(kb.End)
	p.shows(".board")
	p.shows(`.subject[data-name=Fina] h3`, "Fina")
}

func TestAFindingLeadsToItsRuleAndToTheLastLegalPosition(t *testing.T) {
	p := open(t, report(t, event), desktop)
	p.click(game(1))
	p.click("#game-1 .rewind summary")
	p.click("#game-1 .rewind a")
	p.shows(sentence, "Enterprise attacks Fina")
	p.click("#game-1 .findings .cites a")
	p.shows(":target dt", "aw.attack.dice")
	if dead := evaluate[[]string](p, `[...document.links].map(a => a.hash.slice(1).replace(/-line-\d+$/, ""))
		.filter(id => id && !document.getElementById(id))`); len(dead) > 0 {
		t.Errorf("links lead nowhere: %q", dead)
	}
}

func TestAnUnreadableHeaderShowsTheLogAndTheError(t *testing.T) {
	p := open(t, report(t, event), desktop)
	p.click(game(4))
	p.shows(".log [aria-current] bdi", "plaeyr: Visitor")
	p.shows(".controls")
}

func TestUsersTextStaysText(t *testing.T) {
	p := open(t, report(t, "testdata/markup.game"), desktop)
	p.shows("h1", "<b>Open</b>")
	p.click(game(1))
	p.shows("h1", `</title></script><img src=x>"'`)
	p.shows(`.log [data-line="12"] bdi`, "given <s>Ship is at 450, 520 facing south  # </template><hr>")
	p.shows(".board .ship text", "<s>Ship", "Fina")
	if made := evaluate[[]string](p, `[...document.querySelectorAll("img, i, u, s, hr, marquee, h1 b")].map(e => e.outerHTML)`); len(made) > 0 {
		t.Errorf("the log made elements: %q", made)
	}
}

func TestNothingOverflowsAPhone(t *testing.T) {
	p := open(t, report(t, event), phone)
	for _, view := range []string{"overview", "game-1", "game-2", "game-3", "game-4", "rules"} {
		evaluate[string](p, fmt.Sprintf("location.hash = %q", view))
		p.do(chromedp.WaitVisible(chromedp.CSS(fmt.Sprintf("#%s:not(.game), #%[1]s .log", view))))
		if width := evaluate[int64](p, "document.documentElement.scrollWidth"); width > phone.width {
			t.Errorf("%s is %d pixels wide", view, width)
		}
	}
}

func TestTheFindingsCanBeReadWithoutScripts(t *testing.T) {
	p := open(t, report(t, event), phone, chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		return err
	}))
	p.shows(gameNames, "Table 1", "Table 2", "Table 3", "Table 4")
	p.shows(".finding.illegal header a", "Line 17", "Line 25")
	p.shows("#filters")
}

// This is the view that the docs show. To redraw it: UPDATE=1 go test -run OpensAtItsFault ./cmd/umpire/internal/htmlreport
func TestAGameOpensAtItsFault(t *testing.T) {
	p := open(t, report(t, event), screen{desktop.width, 1090})
	p.click(game(2))
	p.shows(".ruling-here .tag", "illegal")
	if os.Getenv("UPDATE") == "" {
		return
	}
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("../../../../docs/report.png", picture, 0o600); err != nil {
		t.Fatal(err)
	}
}
