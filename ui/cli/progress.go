package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	// quickWork is over before a bar would be any use.
	quickWork = 300 * time.Millisecond
	barSteps  = 1000
)

// progress is a bar on standard error, if that is a terminal.
type progress struct {
	terminal *os.File
	began    time.Time
	bar      *progressbar.ProgressBar
}

func newProgress(cmd *cobra.Command) *progress {
	p := &progress{began: time.Now()}
	if f, ok := cmd.ErrOrStderr().(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		p.terminal = f
	}
	return p
}

// show moves the bar to a fraction of the whole, with done of total beside it.
func (p *progress) show(done, total int, fraction float64) {
	if p.terminal == nil || time.Since(p.began) < quickWork {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(barSteps, progressbar.OptionSetWriter(p.terminal), progressbar.OptionSetWidth(30))
	}
	p.bar.Describe(fmt.Sprintf("%d of %d", done, total))
	_ = p.bar.Set(min(int(fraction*barSteps), barSteps-1)) // a full bar could not be cleared
}

// close wipes the bar. It may be called again.
func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
