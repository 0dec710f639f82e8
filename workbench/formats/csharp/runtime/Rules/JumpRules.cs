namespace Feelbench.Rules
{
    /// <summary>When a jump can fire: on the ground, on coyote time, or with an air jump.</summary>
    sealed class JumpRules
    {
        int coyote, reground, airJumps, airJumpsUsed;
        bool grounded = true, spent;
        long tick, lastGrounded, spentAt;

        public void Retune(JumpSettings jump, int tickHz)
        {
            coyote = Ticks.In(jump.coyote_ms, tickHz);
            reground = Ticks.In(jump.reground_ms, tickHz);
            airJumps = jump.air_jumps;
        }

        public void Observe(Moment moment)
        {
            tick = moment.Tick;
            long stayed = (moment.Ground ? tick : tick - 1) - spentAt;
            bool regrounded = spent && grounded && stayed > 0 && stayed >= reground;
            if (moment.Landed || regrounded) (grounded, spent, airJumpsUsed) = (true, false, 0);
            if (grounded && !moment.Ground) (grounded, lastGrounded) = (false, tick - 1);
        }

        /// <summary>How a jump would fire on this tick, if it can.</summary>
        public Verdict? Chance()
        {
            if (!spent && grounded) return Verdict.Direct;
            if (!spent && tick - lastGrounded <= coyote) return Verdict.Coyote;
            return airJumpsUsed < airJumps ? Verdict.Air : null;
        }

        public void Spend(Verdict how)
        {
            (spent, spentAt) = (true, tick);
            if (how == Verdict.Air) airJumpsUsed++;
        }
    }
}
