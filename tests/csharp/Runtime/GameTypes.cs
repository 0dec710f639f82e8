// A game compiles the runtime together with its own classes, which often have names such as these.
class Controls { }
class Input { }
class JsonWriter { }
class Line { }
class Move { }
class Rules { }
