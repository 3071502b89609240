package proc

func parents() func(pid int) int { return Host.parentOf }
