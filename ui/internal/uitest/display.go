package uitest

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// displayPatience is long enough for a machine that is busy with much else.
const displayPatience = 90 * time.Second

// Display is an X server that lasts as long as a test.
// It needs Xvfb, xdotool and ImageMagick's import.
//
// A program gets its input in the order sent, however slow it is. So a test need
// not pause between actions, only wait for their outcome with Until.
type Display struct {
	tb   testing.TB
	size image.Point
	env  []string
}

// StartDisplay starts a display on a free number. If the test fails, a picture of the
// screen is left in the temporary folder.
func StartDisplay(tb testing.TB, size image.Point, options ...string) *Display {
	server := exec.Command("Xvfb", append(options, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))...)
	told, err := server.StdoutPipe()
	must(tb, err)
	must(tb, server.Start())
	tb.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM) // so that it removes its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(told).ReadString('\n')
	must(tb, err)
	return &Display{tb, size, append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "LIBGL_ALWAYS_SOFTWARE=1", "LANG=C.UTF-8",
		"FYNE_THEME=", "DBUS_SESSION_BUS_ADDRESS=disabled:")} // nothing of the tester's own desktop
}

// Run runs a program that is to end by itself, and returns what it wrote.
func (d *Display) Run(env []string, program string) (string, error) {
	ctx, cancel := context.WithTimeout(d.tb.Context(), displayPatience)
	defer cancel()
	command := exec.CommandContext(ctx, program)
	command.Env = slices.Concat(d.env, env)
	output, err := command.CombinedOutput()
	return string(output), err
}

// Window is the window of a running program.
type Window struct {
	*Display
	id      string
	process *os.Process
	ended   chan struct{}
	exit    error
}

// Open starts a program, and makes the window whose title holds a word fill the screen.
func (d *Display) Open(word string, env []string, program string, args ...string) *Window {
	var output bytes.Buffer
	command := exec.Command(program, args...)
	command.Env, command.Stdout, command.Stderr = slices.Concat(d.env, env), &output, &output
	must(d.tb, command.Start())
	w := &Window{Display: d, process: command.Process, ended: make(chan struct{})}
	go func() {
		w.exit = command.Wait()
		close(w.ended)
	}()
	d.tb.Cleanup(func() {
		if d.tb.Failed() && !w.hasEnded() {
			d.keepPicture()
		}
		_ = command.Process.Kill()
		<-w.ended
		// Only a panic counts: Fyne at times complains of reading its preferences mid-write.
		if strings.Contains(output.String(), "panic") || d.tb.Failed() {
			d.tb.Errorf("the program wrote:\n%s", &output)
		}
	})
	d.Until("the window to open", func() bool {
		found, err := d.try("xdotool", "search", "--onlyvisible", "--name", word)
		w.id = strings.TrimSpace(found)
		return err == nil
	})
	// Fyne sets the size again as it starts, so ask until the far corner is painted.
	corner := image.Rectangle{Min: d.size.Sub(image.Pt(1, 1)), Max: d.size}
	d.Until("the window to fill the screen", func() bool {
		d.xdotool("windowmove %s 0 0 windowsize %[1]s %d %d windowfocus %[1]s", w.id, d.size.X, d.size.Y)
		return d.Pixels(corner) != "\x00\x00\x00"
	})
	return w
}

// Title is the window's title.
func (w *Window) Title() string { return strings.TrimSpace(w.xdotool("getwindowname %s", w.id)) }

// AwaitExit waits for the program to end well.
func (w *Window) AwaitExit() {
	w.tb.Helper()
	w.Until("the program to end", w.hasEnded)
	must(w.tb, w.exit)
}

// Signal sends the program a signal that ends it, and waits for that.
func (w *Window) Signal(signal os.Signal) {
	w.tb.Helper()
	must(w.tb, w.process.Signal(signal))
	w.Until("the program to end", w.hasEnded)
}

func (w *Window) hasEnded() bool {
	select {
	case <-w.ended:
		return true
	default:
		return false
	}
}

// Until waits for a condition.
func (d *Display) Until(what string, holds func() bool) {
	d.tb.Helper()
	for limit := time.Now().Add(displayPatience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			d.tb.Fatal("waited in vain for " + what)
		}
	}
}

// Keys presses keys, such as "ctrl+s Return".
func (d *Display) Keys(keys string) { d.xdotool("key %s", keys) }

// Enter types a text and presses Enter.
func (d *Display) Enter(text string) {
	d.run("xdotool", "type", "--delay", "2", text)
	d.Keys("Return")
}

// Click clicks at a point.
func (d *Display) Click(at image.Point) { d.xdotool("mousemove %d %d click 1", at.X, at.Y) }

// Drag presses at one point, moves by steps, and lets go at another.
func (d *Display) Drag(from, to image.Point) {
	const steps = 5
	script := fmt.Sprintf("mousemove %d %d mousedown 1", from.X, from.Y)
	for i := 1; i <= steps; i++ {
		at := from.Add(to.Sub(from).Mul(i * i).Div(steps * steps))
		script += fmt.Sprintf(" mousemove %d %d", at.X, at.Y)
	}
	d.xdotool("%s mouseup 1", script)
}

// Picture waits until a part of the screen is still and as wanted, and returns its pixels.
func (d *Display) Picture(what string, part image.Rectangle, wanted func(pixels string) bool) (pixels string) {
	d.tb.Helper()
	d.Until(what, func() bool {
		before := pixels
		pixels = d.Pixels(part)
		return pixels == before && wanted(pixels)
	})
	return pixels
}

// Pixels is a part of the screen, with three bytes to a pixel.
func (d *Display) Pixels(part image.Rectangle) string {
	crop := fmt.Sprintf("%dx%d+%d+%d", part.Dx(), part.Dy(), part.Min.X, part.Min.Y)
	return d.run("import", "-silent", "-window", "root", "-crop", crop, "-depth", "8", "rgb:-")
}

func (d *Display) keepPicture() {
	path := filepath.Join(os.TempDir(), "sluice-"+strconv.Itoa(os.Getpid())+".png")
	if _, err := d.try("import", "-silent", "-window", "root", path); err == nil {
		d.tb.Log("the screen is in " + path)
	}
}

func (d *Display) xdotool(format string, args ...any) string {
	return d.run("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
}

func (d *Display) run(tool string, args ...string) string {
	output, err := d.try(tool, args...)
	if err != nil {
		d.tb.Fatalf("%s %q: %v", tool, args, err)
	}
	return output
}

func (d *Display) try(tool string, args ...string) (string, error) {
	command := exec.Command(tool, args...)
	command.Env = d.env
	output, err := command.Output()
	return string(output), err
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
