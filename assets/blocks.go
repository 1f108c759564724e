package assets

import (
	"embed"
	"io/fs"
)

//go:embed blocks/*.json
var blocks embed.FS

// Blocks is the folder of the blocks that come with Sluice. Each is a model file.
func Blocks() fs.FS {
	folder, _ := fs.Sub(blocks, "blocks") // The name is valid.
	return folder
}
