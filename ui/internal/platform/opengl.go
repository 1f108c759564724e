//go:build cgo && !ci

package platform

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// CheckOpenGL asks for what Fyne will, with a hidden window: Fyne only logs that
// its own has failed. GLFW must have started.
func CheckOpenGL() (err error) {
	api, minor := glfw.OpenGLAPI, 1
	if (runtime.GOARCH == "arm" || runtime.GOARCH == "arm64") && runtime.GOOS != "darwin" {
		api, minor = glfw.OpenGLESAPI, 0
	}
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ClientAPI, api)
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, minor)
	defer glfw.DefaultWindowHints()
	defer func() {
		if fault := recover(); fault != nil { // as at a lack of pixel formats
			err = fmt.Errorf("%v", fault)
		}
	}()
	window, err := glfw.CreateWindow(1, 1, "", nil, nil)
	if window == nil {
		return cmp.Or(err, errors.New("the driver gave no context"))
	}
	window.Destroy()
	return nil
}
