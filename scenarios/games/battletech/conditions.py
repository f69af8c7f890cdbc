"""The light, weather, wind and fog of a game. The rule set says what each does."""

from contextlib import suppress

from pydantic import SerializerFunctionWrapHandler, model_serializer

from ...model.scalars import TextEnum
from ...model.value import Data, Value


class Condition(TextEnum):
    @property
    def in_words(self) -> str:
        return _WORDS.get(self.value, self.value.replace("_", " "))


_WORDS = {"moonless": "moonless night", "tornado_f4": "F4 tornado"}


class Light(Condition):
    DAY = "day"
    DUSK = "dusk"
    FULL_MOON = "full_moon"
    MOONLESS = "moonless"
    PITCH_BLACK = "pitch_black"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"daylight": "day", "dawn": "dusk", "moonless night": "moonless"}


class Weather(Condition):
    CLEAR = "clear"
    LIGHT_RAIN = "light_rain"
    MODERATE_RAIN = "moderate_rain"
    HEAVY_RAIN = "heavy_rain"
    GUSTING_RAIN = "gusting_rain"
    DOWNPOUR = "downpour"
    LIGHT_SNOW = "light_snow"
    MODERATE_SNOW = "moderate_snow"
    HEAVY_SNOW = "heavy_snow"
    SNOW_FLURRIES = "snow_flurries"
    SLEET = "sleet"
    ICE_STORM = "ice_storm"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"none": "clear"}


class Wind(Condition):
    """From the weakest to the strongest."""

    CALM = "calm"
    LIGHT_GALE = "light_gale"
    MODERATE_GALE = "moderate_gale"
    STRONG_GALE = "strong_gale"
    STORM = "storm"
    TORNADO = "tornado"
    TORNADO_F4 = "tornado_f4"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"none": "calm", "f4 tornado": "tornado_f4"}

    def is_at_least(self, other: "Wind") -> bool:
        return list(Wind).index(self) >= list(Wind).index(other)


class Fog(Condition):
    NONE = "none"
    LIGHT = "light"
    HEAVY = "heavy"

    @classmethod
    def synonyms(cls) -> dict[str, str]:
        return {"no fog": "none", "light fog": "light", "heavy fog": "heavy"}

    @property
    def in_words(self) -> str:
        return "no fog" if self is Fog.NONE else f"{self} fog"


# The wind that comes with some weather, unless another is given.
USUAL_WIND = {
    Weather.GUSTING_RAIN: Wind.STRONG_GALE,
    Weather.SNOW_FLURRIES: Wind.MODERATE_GALE,
    Weather.ICE_STORM: Wind.MODERATE_GALE,
}


class Conditions(Value):
    light: Light = Light.DAY
    weather: Weather = Weather.CLEAR
    wind: Wind = Wind.CALM
    fog: Fog = Fog.NONE

    @classmethod
    def with_defaults(cls, data: Data) -> Data:
        with suppress(KeyError, ValueError):  # the field itself reports unknown weather, with its line
            return {"wind": USUAL_WIND[Weather.read(data["weather"])], **data}
        return data

    @model_serializer(mode="wrap")
    def _write(self, write: SerializerFunctionWrapHandler) -> Data:
        data = write(self) | ({"wind": str(self.wind)} if self.weather in USUAL_WIND else {})
        return {key: data[key] for key in type(self).model_fields if key in data}

    @property
    def in_words(self) -> list[str]:
        """Those that are not as on a fine day."""
        return [value.in_words for key, value in self if value is not type(self).model_fields[key].default]
