using System;
using System.Globalization;
using System.IO;

namespace Feelbench.Rules
{
    interface IJsonObject
    {
        void WriteFields(JsonWriter json);
    }

    /// <summary>Writes JSON in ASCII, alike in every culture. Only doubles and lists allocate.</summary>
    sealed class JsonWriter
    {
        const string Digits = "0123456789abcdef";

        readonly TextWriter output;
        bool needsComma;

        public JsonWriter(TextWriter output) => this.output = output;

        public void BeginLine() => Open('{');

        public void EndLine()
        {
            output.Write("}\n");
            needsComma = false;
        }

        public void Field(string key, string value) => Key(key).Write(value);

        public void Field(string key, IJsonObject value) => Key(key).Write(value);

        public void Field(string key, bool value) => Key(key).Next().Write(value ? "true" : "false");

        public void Field(string key, double value) =>
            Key(key).Next().Write(value.ToString("R", CultureInfo.InvariantCulture));

        /// <summary>Writes <paramref name="count"/> over a power of ten.</summary>
        public void Field(string key, long count, long over)
        {
            Key(key).Next().Write(count < 0 ? "-" : "");
            count = Math.Abs(count);
            WriteDigits(count / over);
            if (count % over != 0) output.Write('.');
            for (; (count %= over) != 0; over /= 10) WriteDigits(count * 10 / over);
        }

        public void Field(string key, long value) => Field(key, value, over: 1);

        public void Field(string key, string[] values) => Key(key).WriteList(values, Write);

        public void Field(string key, IJsonObject[] values) => Key(key).WriteList(values, Write);

        JsonWriter Key(string key)
        {
            Write(key);
            output.Write(':');
            needsComma = false;
            return this;
        }

        TextWriter Next()
        {
            if (needsComma) output.Write(',');
            needsComma = true;
            return output;
        }

        void Open(char bracket)
        {
            Next().Write(bracket);
            needsComma = false;
        }

        void Close(char bracket)
        {
            output.Write(bracket);
            needsComma = true;
        }

        void WriteDigits(long number)
        {
            if (number >= 10) WriteDigits(number / 10);
            output.Write(Digits[(int)(number % 10)]);
        }

        void WriteList<T>(T[] values, Action<T> write)
        {
            Open('[');
            Array.ForEach(values, write);
            Close(']');
        }

        void Write(IJsonObject value)
        {
            Open('{');
            value.WriteFields(this);
            Close('}');
        }

        void Write(string text)
        {
            Next().Write('"');
            foreach (char each in text)
            {
                if (each is >= ' ' and <= '~' and not '"' and not '\\')
                {
                    output.Write(each);
                    continue;
                }
                output.Write("\\u");
                for (int shift = 12; shift >= 0; shift -= 4) output.Write(Digits[each >> shift & 15]);
            }
            output.Write('"');
        }
    }
}
