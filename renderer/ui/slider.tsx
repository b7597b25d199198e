import type { JSX } from 'preact';
import { clamp } from '../../core/math/vectors';
import { NumberField, type NumberFieldProps } from './number-field';

interface Props extends NumberFieldProps {
  value: number;
  shortcut?: string;
  /** Above 1, low values get more of the track. */
  curve?: number;
}

const NOTCHES = 200;

export function Slider({ shortcut, curve = 1, ...field }: Props): JSX.Element {
  const {
    label,
    unit,
    value,
    range: [min, max],
    decimals = 0,
    onChange,
  } = field;
  const share = ((value - min) / (max - min)) ** (1 / curve);
  const notch = Math.round(share * NOTCHES);
  const step = 10 ** -decimals;

  function slideTo(next: number): void {
    const exact = min + (max - min) * (next / NOTCHES) ** curve;
    // An arrow key moves one notch, which must not round back to the same value.
    const moved = Math.abs(exact - value) < step ? value + step * Math.sign(next - notch) : exact;
    onChange(Number(clamp(moved, min, max).toFixed(decimals)));
  }

  return (
    <div class="slider">
      <span class="field-label">
        {label}
        {shortcut && <kbd>{shortcut}</kbd>}
      </span>
      <NumberField {...field} />
      <span class="unit">{unit}</span>
      <input
        type="range"
        aria-label={`${label} slider`}
        aria-valuetext={`${value.toFixed(decimals)} ${unit ?? ''}`}
        max={NOTCHES}
        value={notch}
        style={{ '--share': share }}
        onInput={({ currentTarget }) => slideTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
