// Sluice is a discrete-event simulator: draw how people or parts flow, and
// learn where they wait and why.
package main

import (
	"os"

	_ "sluice/internal/locale" // must run before Fyne initialises
	"sluice/ui"
	"sluice/ui/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], ui.Run))
}
