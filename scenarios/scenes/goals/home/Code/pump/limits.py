"""Safe limits of the pump in the lower field."""

MODEL = "RP-60"

MAX_FLOW = 0  # litres a minute
MAX_PRESSURE = 0  # bar
MAX_TEMPERATURE = 0  # degrees Celsius
RESTART_DELAY = 30  # seconds


def is_safe(flow, pressure, temperature):
    return flow <= MAX_FLOW and pressure <= MAX_PRESSURE and temperature <= MAX_TEMPERATURE
