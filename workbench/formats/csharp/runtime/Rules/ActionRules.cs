using System.Collections.Generic;
using System.Linq;

namespace Feelbench.Rules
{
    /// <summary>Queues presses and fires them when the lock, the queue order and the jump allow.</summary>
    sealed class ActionRules
    {
        readonly JumpRules jump = new();
        Dictionary<string, ControllerQueue> queues = new();
        ActionSettings[] actions;
        string jumpAction;

        public void Retune(Preset preset, int tickHz)
        {
            ControllerQueue QueueFor(IEnumerable<ActionSettings> members) =>
                new(members.ToDictionary(a => a.name, a => (long)Ticks.In(a.buffer_ms, tickHz)));

            var waiting = queues.Values.Distinct().SelectMany(queue => queue.Presses).ToArray();
            (actions, jumpAction) = (preset.actions, preset.jump.action);
            jump.Retune(preset.jump, tickHz);
            var shared = QueueFor(actions.Where(a => a.order != "own"));
            queues = actions.ToDictionary(a => a.name, a => a.order == "own" ? QueueFor(new[] { a }) : shared);
            foreach (var entry in waiting.OrderBy(entry => entry.Time))
                if (queues.TryGetValue(entry.Action, out var queue)) queue.Presses.Add(entry);
        }

        public void Step(Moment moment, List<Input> presses, List<Firing> firings)
        {
            jump.Observe(moment);
            foreach (var pair in queues) pair.Value.Advance(moment.Tick);
            foreach (var press in presses)
                if (queues.TryGetValue(press.Step.Action, out var queue))
                    queue.Presses.Add(new(moment.Tick, press.Step.Action, tag: press.Tick));
            if (moment.Locked) return;
            foreach (var action in actions) Try(action, moment, firings);
        }

        void Try(ActionSettings action, Moment moment, List<Firing> firings)
        {
            bool isJump = action.name == jumpAction;
            if ((isJump ? jump.Chance() : Verdict.Direct) is not Verdict how) return;
            if (queues[action.name].TakePress(action.name, action.order == "skip") is { } press)
            {
                bool waited = how == Verdict.Direct && press.Tag < moment.Tick;
                firings.Add(new Firing(action.name, waited ? Verdict.Buffered : how, press.Tag));
            }
            else if (action.repeat && how != Verdict.Air && moment.Held.Contains(action.name))
            {
                firings.Add(new Firing(action.name, how, Firing.NoPress));
            }
            else return;
            if (isJump) jump.Spend(how);
        }
    }
}
