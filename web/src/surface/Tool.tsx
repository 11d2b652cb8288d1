import { Icon, type IconName } from "../ui/Icon";

interface Props {
  icon: IconName;
  label: string;
  /** False disables it. */
  onClick: (() => void) | false;
}

export function Tool({ icon, label, onClick }: Props) {
  return (
    <button type="button" class="button tool" disabled={!onClick} onClick={onClick || undefined}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
