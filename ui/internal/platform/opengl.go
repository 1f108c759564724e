//go:build cgo && !ci

package platform

import (
	"cmp"
	"errors"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// CheckOpenGL tries a hidden window, once Fyne has started GLFW. Fyne only logs
// that its own has failed. It draws with OpenGL 2.1 or, on ARM, OpenGL ES 2.0.
func CheckOpenGL() error {
	err := tryContext(glfw.OpenGLAPI, 2, 1)
	if err != nil && tryContext(glfw.OpenGLESAPI, 2, 0) == nil {
		return nil
	}
	return err
}

func tryContext(api, major, minor int) error {
	defer glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ClientAPI, api)
	glfw.WindowHint(glfw.ContextVersionMajor, major)
	glfw.WindowHint(glfw.ContextVersionMinor, minor)
	window, err := glfw.CreateWindow(1, 1, "", nil, nil)
	if window == nil {
		return cmp.Or(err, errors.New("the driver gave no context"))
	}
	window.Destroy()
	return nil
}
