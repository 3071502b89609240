//go:build !linux

package jail

import "errors"

func systemCallFilter() ([]byte, error) { return nil, errors.New("the sandbox needs Linux") }
